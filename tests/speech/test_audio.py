import numpy as np
import pytest

from sonharf.speech.audio import RATE, AudioError, read_audio
from sonharf.speech.declipping import declipped
from sonharf.speech.fair_queue import MAX_EACH, FairQueue
from sonharf.speech.utterances import MAX_SECONDS, Segmenter
from tests.speech.sounds import encoded, silence, spoken


def utterances(*parts, size=320):
    segmenter, samples = Segmenter(), np.concatenate(parts)
    return [
        utterance
        for start in range(0, len(samples), size)
        for utterance in segmenter.feed(samples[start : start + size], 100 + start / RATE)
    ]


@pytest.mark.parametrize(
    ("container", "rate", "layout"),
    [
        ("wav", 8000, "mono"),
        ("flac", 96_000, "stereo"),
        ("mp3", 44_100, "stereo"),
        ("ogg", 48_000, "mono"),
        ("ipod", 22_050, "stereo"),
    ],
)
def test_any_format_gives_the_same_sound(tmp_path, container, rate, layout):
    word, path = spoken("Mustafa"), tmp_path / "no extension"
    path.write_bytes(encoded(word, container, rate, layout))
    samples = read_audio(path)
    likeness = np.correlate(np.pad(samples, 2000), word).max()
    assert likeness / np.linalg.norm(samples) / np.linalg.norm(word) > 0.9


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"RIFF and then nothing useful", "broken"),
        (b"#EXTM3U\n#EXTINF:1,\nother.wav\n", "broken"),
        (encoded(silence(31)), "longer than 30 seconds"),
    ],
    ids=["empty", "broken", "playlist", "long"],
)
def test_a_bad_file_is_explained(tmp_path, content, message):
    (tmp_path / "clip.wav").write_bytes(content)
    with pytest.raises(AudioError, match=message):
        read_audio(tmp_path / "clip.wav")


@pytest.mark.parametrize("container", ["adts", "flac", "mp3", "wav"])
def test_a_recording_that_lacks_its_last_frame_is_read(tmp_path, container):
    word, path = spoken("Mustafa"), tmp_path / "cut"
    hiss = np.random.default_rng(0).normal(0, 0.01, RATE).astype(np.float32)
    path.write_bytes(encoded(np.concatenate([word, hiss]), container)[:-41])
    assert len(read_audio(path)) > len(word) + RATE / 2


def test_a_recording_with_a_hole_is_refused(tmp_path):
    content = bytearray(encoded(spoken("Mustafa"), "ipod"))
    content[1000:2000] = b"\xff" * 1000
    (tmp_path / "clip").write_bytes(content)
    with pytest.raises(AudioError, match="broken"):
        read_audio(tmp_path / "clip")


@pytest.mark.parametrize(("size", "level"), [(320, 1), (4096, 1), (320, 0.02)])
def test_each_word_is_found_with_its_time(size, level):
    word = spoken("Mustafa") * level
    first, second = utterances(silence(1), word, silence(1), word, silence(1), size=size)
    assert first.began_at == pytest.approx(101, abs=0.15)
    assert second.ended_at == pytest.approx(102 + 2 * len(word) / RATE, abs=0.25)


def test_a_first_syllable_that_the_vad_misses_is_kept():
    syllable = np.random.default_rng(0).normal(0, 0.1, RATE // 3).astype(np.float32)
    (word,) = utterances(silence(1), syllable, spoken("Mustafa"), silence(1))
    assert word.began_at == pytest.approx(101, abs=0.1)


def test_flat_tops_are_rounded_and_a_clean_voice_is_left_alone():
    wave = np.sin(np.arange(RATE) * 0.1).astype(np.float32)
    overdriven = np.clip(wave, -0.6, 0.6)
    assert np.abs(declipped(overdriven) - wave).mean() < np.abs(overdriven - wave).mean() / 3
    for clean in (spoken("Mustafa"), silence(1)):
        assert np.array_equal(declipped(clean), clean)


def test_hiss_is_no_speech():
    assert utterances(np.random.default_rng(0).normal(0, 0.05, 3 * RATE).astype(np.float32)) == []


def test_endless_talk_is_cut_into_bounded_pieces():
    pieces = utterances(spoken("bir varmış bir yokmuş evvel zaman içinde " * 5), silence(1))
    assert len(pieces) > 2
    assert max(len(piece.samples) for piece in pieces) <= MAX_SECONDS * RATE


def test_players_take_turns_in_the_queue_and_a_talker_cannot_fill_it():
    queue = FairQueue(8)
    assert [queue.offer("talker", n) for n in range(5)].count(True) == MAX_EACH
    assert [queue.offer(owner, owner) for owner in "abcdef"] == [True] * 5 + [False]
    assert [queue.take() for _ in range(8)] == [0, *"abcde", 1, 2]


def test_cancelled_jobs_give_their_places_back():
    cancelled = set()
    queue = FairQueue(2, lambda job: job not in cancelled)
    assert [queue.offer(owner, owner) for owner in "abc"] == [True, True, False]
    cancelled.add("a")
    assert queue.offer("c", "c")
    assert [queue.take(), queue.take()] == ["b", "c"]
