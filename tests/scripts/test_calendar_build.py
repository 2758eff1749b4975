import pytest

from sonharf.games.daily.anagrams import AnagramLexicon
from sonharf.games.daily.calendar import CalendarError
from sonharf.play.daily.puzzles import calendar, lexicon
from sonharf.resources import DATA_DIR
from sonharf.words.dictionary import familiar_words
from wordbuild.calendar import update

pytestmark = pytest.mark.slow


@pytest.fixture
def built(tmp_path):
    return update(tmp_path, lexicon(), published=0, last_day=10)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("calendar*")}


def swap(folder, old, new):
    path = folder / "calendar.txt"
    path.write_text(path.read_text("utf-8").replace(f" {old} ", f" {new} "), "utf-8")


def unused_like(word, built):
    asked = {"".join(sorted(each)) for words in built.days for each in words}
    letters = next(each for each in lexicon().letter_sets(len(word)) if each not in asked)
    return lexicon().askable[letters][0]


def test_the_committed_calendar_matches_its_seal(tmp_path):
    for name, content in files(DATA_DIR).items():
        (tmp_path / name).write_bytes(content)
    update(tmp_path, lexicon(), published=len(calendar().days), last_day=0)
    assert files(tmp_path) == files(DATA_DIR)


def test_an_edit_to_a_published_day_fails_the_build_and_writes_nothing(tmp_path, built):
    word = built.words(3)[5]
    swap(tmp_path, word, unused_like(word, built))
    edited = files(tmp_path)
    with pytest.raises(CalendarError, match="2026-07-15, which is published"):
        update(tmp_path, lexicon(), published=3, last_day=10)
    assert files(tmp_path) == edited


def test_so_does_a_calendar_made_afresh_from_other_words(tmp_path, built):
    (tmp_path / "calendar.txt").unlink()
    fewer = AnagramLexicon.from_words(
        accepted=(), familiar=familiar_words(), blocked=built.words(1)
    )
    with pytest.raises(CalendarError, match="2026-07-13, which is published"):
        update(tmp_path, fewer, published=3, last_day=10)


def test_an_edit_to_a_future_day_is_kept_and_raises_the_version(tmp_path, built):
    word = built.words(4)[5]
    chosen = unused_like(word, built)
    swap(tmp_path, word, chosen)
    after = update(tmp_path, lexicon(), published=3, last_day=10)
    assert (after.words(4)[5], after.version) == (chosen, built.version + 1)


def test_an_edit_that_repeats_a_word_too_soon_is_refused(tmp_path, built):
    swap(tmp_path, built.words(9)[5], built.words(2)[5])
    with pytest.raises(CalendarError, match="both 2026-07-14 and 2026-07-21"):
        update(tmp_path, lexicon(), published=3, last_day=10)
