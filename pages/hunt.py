from sonharf.play.hunt.session import HuntSession
from sonharf.ui.live import show_game

show_game("hunt", HuntSession)
