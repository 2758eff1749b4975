import pytest

from sonharf.words.alphabet import Language
from sonharf.words.questions import question_about


@pytest.mark.parametrize(
    "question",
    ["Defne mi?", "Tuna mı?", "Uğur mu?", "Gül mü?", "IŞIL mı?", "Kemal mi?", "Erdal mı?"],
)
def test_the_particle_follows_the_word(question):
    assert question_about(question.split()[0], Language.TURKISH) == question
