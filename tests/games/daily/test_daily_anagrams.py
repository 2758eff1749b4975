import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonharf.games.daily.anagrams import AnagramLexicon, Round
from sonharf.play.daily.puzzles import calendar, lexicon

SMALL = AnagramLexicon.from_words(
    accepted=["elmas", "selam", "mesal", "masel", "kalem"],
    familiar=["elmas", "selam", "masel", "kalem"],
    blocked=["masel"],
)
ELMAS = Round("elmas", SMALL)
real_rounds = st.builds(
    lambda day, index: Round(calendar().words(day)[index], lexicon()),
    st.integers(1, 1600),
    st.integers(0, 20),
)


@pytest.mark.parametrize("guess", ["elmas", "selam", "mesal", "masel"])
def test_every_dictionary_word_with_the_letters_counts(guess):
    assert ELMAS.accepts(guess)


@pytest.mark.parametrize("guess", ["lemas", "kalem", "elma", "elmass", ""])
def test_other_words_and_other_letters_do_not(guess):
    assert not ELMAS.accepts(guess)


def test_a_published_word_counts_after_the_dictionary_has_dropped_it():
    assert Round("armut", SMALL).accepts("armut")


def test_rare_and_blocked_answers_are_never_shown():
    assert ELMAS.answers == ("elmas", "selam")


@pytest.mark.parametrize(
    ("placed", "locked"),
    [("", "e"), ("el", "elm"), ("eams", "el"), ("la", "e"), ("se", "sel"), ("elma", None)],
)
def test_a_hint_keeps_what_begins_an_answer_and_adds_a_letter(placed, locked):
    assert ELMAS.hint(placed) == locked


@settings(max_examples=300)
@given(real_rounds, st.data())
def test_hints_only_grow_and_always_leave_an_answer_to_finish(puzzle, data):
    locked = ""
    for _ in range(3):
        rest = list(puzzle.word)
        for letter in locked:
            rest.remove(letter)
        more = data.draw(st.permutations(rest))[: data.draw(st.integers(0, len(rest)))]
        placed = locked + "".join(more)
        hint = puzzle.hint(placed)
        if hint is None:
            assert any(placed.startswith(answer[:-1]) for answer in puzzle.answers)
            return
        assert len(locked) < len(hint) < len(puzzle.word)
        assert placed.startswith(hint[:-1])
        assert hint.startswith(locked)
        assert any(answer.startswith(hint) for answer in puzzle.answers)
        locked = hint


@settings(max_examples=300)
@given(real_rounds)
def test_no_shuffle_spells_an_answer(puzzle):
    shuffles = puzzle.shuffles()
    assert len(set(shuffles)) == len(shuffles) > 1
    for order in shuffles:
        assert sorted(order) == sorted(puzzle.word)
        assert order not in lexicon().accepted


def test_shuffles_do_not_spell_a_blocked_word_by_chance():
    plain = Round("kalem", SMALL).shuffles()
    rude = plain[0][1:4]
    wary = AnagramLexicon.from_words(accepted=["kalem"], familiar=["kalem"], blocked=[rude])
    assert not any(rude in order for order in Round("kalem", wary).shuffles())
