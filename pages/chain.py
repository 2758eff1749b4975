from sonharf.play.chain.session import ChainSession
from sonharf.ui.live import show_game

show_game("chain", ChainSession)
