import pytest

from sonharf.errors import RefusedError
from sonharf.play.list_shares import ListLimits
from sonharf.play.own_list import OwnListEditor, OwnListRefusal, OwnPiece, OwnRead
from sonharf.shares import Visitor
from sonharf.words.own.table import ListFault


def send(editor, data, *, first=True):
    editor.handle(OwnPiece(kind="own_piece", first=first, attachment=data), 0)


def upload(editor, text, **choices):
    send(editor, text.encode())
    return editor.handle(OwnRead(kind="own_read", **choices), 0)


def reason_of(act, *arguments, **options):
    with pytest.raises(RefusedError) as refusal:
        act(*arguments, **options)
    return refusal.value.reason


def test_a_list_in_pieces_is_proposed_and_can_then_be_played():
    editor = OwnListEditor(ListLimits(), Visitor("ada"))
    data = "Kelime\nçanta\nağaç\nçanta".encode()
    send(editor, data[:8])  # in the middle of a letter
    send(editor, data[8:], first=False)
    proposal = editor.handle(OwnRead(kind="own_read"), 0)
    assert (proposal.lines, proposal.chains) == ("çanta\nağaç", "")
    assert [each.kind for each in proposal.changes] == ["heading", "duplicate"]
    assert editor.words().ranked == ("ağaç", "çanta")


def test_a_list_that_failed_never_leaves_the_one_before_in_play():
    editor = OwnListEditor(ListLimits(), Visitor("ada"))
    upload(editor, "masa\narmut")
    assert reason_of(upload, editor, "1\n2") is ListFault.EMPTY
    assert reason_of(editor.words) is OwnListRefusal.OWN_MISSING
    assert upload(editor, "kalem\ndefter").chains == "none"
    assert reason_of(editor.words) is OwnListRefusal.OWN_NO_CHAIN
