from sonharf.play.friends.session import FriendsSession
from sonharf.ui.live import show_game

show_game("friends", FriendsSession)
