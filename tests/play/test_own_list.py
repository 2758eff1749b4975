import pytest

from sonharf.errors import RefusedError
from sonharf.play import own_list
from sonharf.play.own_list import OwnListEditor, OwnListRefusal, OwnPiece, OwnRead
from sonharf.words.own import shared
from sonharf.words.own.table import ListFault


def send(editor, data, *, first=True):
    editor.handle(OwnPiece(kind="own_piece", first=first, attachment=data))


def upload(editor, text, **choices):
    send(editor, text.encode())
    return editor.handle(OwnRead(kind="own_read", **choices))


def reason_of(act, *arguments, **options):
    with pytest.raises(RefusedError) as refusal:
        act(*arguments, **options)
    return refusal.value.reason


def listing(initial, count):
    letters = str.maketrans("0123456789", "abcdefghjk")
    return "\n".join(f"{initial}{number}".translate(letters) for number in range(count))


def test_a_list_in_pieces_is_proposed_and_can_then_be_played():
    editor = OwnListEditor()
    data = "Kelime\nçanta\nağaç\nçanta".encode()
    send(editor, data[:8])  # in the middle of a letter
    send(editor, data[8:], first=False)
    proposal = editor.handle(OwnRead(kind="own_read"))
    assert (proposal.entries, proposal.left_out_count, proposal.chains) == ("çanta\nağaç", 2, "")
    assert editor.words().ranked == ("ağaç", "çanta")


def test_a_list_that_failed_never_leaves_the_one_before_in_play():
    editor = OwnListEditor()
    upload(editor, "masa\narmut")
    assert reason_of(upload, editor, "1\n2") is ListFault.EMPTY
    assert reason_of(editor.words) is OwnListRefusal.OWN_MISSING
    assert upload(editor, "kalem\ndefter").chains == "none"
    assert reason_of(editor.words) is OwnListRefusal.OWN_NO_CHAIN


def test_large_lists_share_a_budget_that_frees_itself(monkeypatch):
    monkeypatch.setattr(shared, "MAX_ENTRIES_IN_ALL", 250)
    monkeypatch.setattr(shared, "ALWAYS_FITS", 60)
    first, twin, late = (OwnListEditor() for _ in range(3))
    upload(first, listing("a", 200))
    upload(twin, listing("a", 200))
    assert twin.words() is first.words()
    assert reason_of(upload, late, listing("b", 200)) is OwnListRefusal.NO_ROOM
    assert upload(late, listing("b", 60)).count == 60
    first.close()
    twin.close()
    assert upload(late, listing("b", 200)).count == 200


def test_uploads_share_a_budget_and_stop_at_the_largest_size(monkeypatch):
    monkeypatch.setattr(own_list, "MAX_BYTES_ON_THE_WAY", 1_000_000)
    stalled, other = OwnListEditor(), OwnListEditor()
    send(stalled, bytes(900_000))
    assert reason_of(send, other, bytes(300_000)) is OwnListRefusal.NO_ROOM
    assert upload(other, "masa\narmut").count == 2
    assert reason_of(send, stalled, bytes(4_200_000), first=False) is ListFault.TOO_LARGE
