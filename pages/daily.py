from sonharf.play.daily.session import DailySession
from sonharf.ui.live import show_game

show_game("daily", lambda services, visit: DailySession(services.database, visit))
