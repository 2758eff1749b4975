"""The session of a page in a class."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from sonharf.errors import RefusedError
from sonharf.games.chain.classroom import actions, state
from sonharf.games.chain.classroom.report import class_report
from sonharf.play.classroom.export import report_as_csv
from sonharf.play.own_list import OwnPiece, OwnRead
from sonharf.play.rooms.messages import FromPlayer, Play, RoomMessage
from sonharf.play.rooms.own_list import OwnListRoomSession, StartRequest
from sonharf.play.rooms.view import RoomLimits
from sonharf.play.services import Services
from sonharf.play.session import Message, Model, Visit
from sonharf.seating import MoveRefusal
from sonharf.words.alphabet import Language


class ReportFile(Model):
    text: str


class DownloadReport(FromPlayer):
    reply_type = ReportFile

    kind: Literal["download_report"]
    language: Language  # of the headings


class ClassLimits(RoomLimits):
    rounds: int = state.MAX_ROUNDS
    teams: int = state.MAX_TEAMS
    topic: int = state.MAX_TOPIC_LENGTH
    word: int = state.MAX_WORD_LENGTH


_PageAction = (
    actions.Configure
    | StartRequest
    | actions.Practise
    | actions.Reset
    | actions.Proceed
    | actions.Accept
    | actions.PupilAction
)
ClassPlay = Play[Annotated[_PageAction, Field(discriminator="type")]]
_Message = RoomMessage | ClassPlay | OwnPiece | OwnRead | DownloadReport


class ClassSession(OwnListRoomSession):
    game_name = "classroom"
    messages = TypeAdapter(Annotated[_Message, Field(discriminator="kind")])
    poll_seconds = 1.0  # each poll is a script run, and a class has forty pages
    limits = ClassLimits(min_players=1, max_players=state.MAX_PUPILS)

    def __init__(self, services: Services, visit: Visit) -> None:
        super().__init__(services, visit)
        self._word_reports = services.word_reports

    def handle(self, message: Message, now: float) -> Model | None:
        if not isinstance(message, DownloadReport):
            return super().handle(message, now)
        ticket = self._ticket_of(message)
        room = self._rooms.read(ticket)
        if room.member_with(str(ticket.key)) != room.member_at(room.host):
            raise RefusedError(MoveRefusal.OUT_OF_ROLE)
        if room.state.phase is not state.Phase.FINISHED:
            raise RefusedError(MoveRefusal.OUT_OF_TURN)
        games = filter(None, (room.state.original, room.state))
        return ReportFile(text=report_as_csv([*map(class_report, games)], message.language))

    def _action_in(self, message: Play[Any], now: float) -> object:
        if isinstance(message.action, StartRequest):
            return actions.Start(self._word_reports.additions())
        return message.action
