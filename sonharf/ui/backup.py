"""The player's backup, on a page that Streamlit lays out. The file never reaches the server."""

import time

from pydantic import TypeAdapter

from sonharf.games.daily.days import day_at
from sonharf.play.session import Message, Model
from sonharf.ui.component import Panel


class BackupView(Model):
    today: int  # 21 Kelime's day


_BACKUP = Panel("backup", BackupView, TypeAdapter(Message))


def show_backup() -> None:
    _BACKUP.draw(BackupView(today=day_at(time.time())))
