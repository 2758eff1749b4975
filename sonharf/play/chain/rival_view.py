"""What the page is shown of a rival."""

from sonharf.games.chain.game import Chain
from sonharf.games.chain.rivals import Quip, letters_answered, quip_of, stock_of
from sonharf.games.chain.rules import Rival
from sonharf.play.session import Model
from sonharf.words.alphabet import upper

_STOCKS_SHOWN = 3


class StockView(Model):
    letter: str
    known: int
    left: int


class RivalView(Model):
    level: int
    stocks: list[StockView]  # of the letters that it has had to answer, those it is lowest on
    quip: Quip | None  # while it thinks


def rival_view(rival: Rival, game: Chain) -> RivalView:
    stocks = [
        StockView(letter=upper(letter, game.words.language), **vars(stock_of(rival, game, letter)))
        for letter in letters_answered(game)
    ]
    return RivalView(
        level=rival.level,
        stocks=sorted(stocks, key=lambda stock: stock.left)[:_STOCKS_SHOWN],
        quip=quip_of(rival, game) if game.reply else None,
    )
