"""Tunes go to an audio player, here a script that keeps what it is given, or else ring the bell."""

import array
import wave

import pytest
from terminal import ENTER


def install(home, name, script):
    home.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)


def heard(home, terminal, keys):
    """The samples that some keys cause."""
    path = home.path / "heard.wav"
    path.unlink(missing_ok=True)
    terminal.send(keys)
    terminal.until(path.exists, "a sound")
    with wave.open(str(path)) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
        assert len(samples) == sound.getnframes()
    return samples


@pytest.fixture
def recorder(home):
    install(home, "aplay", 'echo "$@" >arguments; /bin/cat >part; /bin/mv part heard.wav')


@pytest.mark.usefixtures("recorder")
def test_volume_scales_the_samples_and_is_not_passed_to_the_system(home):
    terminal = home.begin()
    louder, softer = (max(heard(home, terminal, key)) for key in "][")
    assert louder > softer > 1000
    assert (home.path / "arguments").read_text() == "-q\n"
    assert terminal.screen.bells == 0


@pytest.mark.usefixtures("recorder")
def test_a_win_a_loss_a_draw_and_an_error_sound_different(home):
    cases = [("", "121212", "1"), ("--ai level:8", "171727", "4"), ("--size 2x1", "1", "2"), ("", "-", "9")]
    sounds = {heard(home, home.begin(options, position), keys).tobytes() for options, position, keys in cases}
    assert len(sounds) == len(cases)


@pytest.mark.usefixtures("recorder")
def test_a_player_that_fails_gives_way_to_the_next(home):
    install(home, "paplay", "exit 1")
    assert max(heard(home, home.begin(), "9")) > 0


def test_the_bell_rings_where_no_player_works(home):
    install(home, "paplay", "exit 1")
    terminal = home.begin(position="121212")
    terminal.send("1")
    terminal.until(lambda: terminal.screen.bells == 1, "the bell")


@pytest.mark.parametrize(("options", "keys"), [("--mute", ""), ("", "m")])
def test_a_muted_game_is_silent(home, options, keys):
    terminal = home.begin(options, "121212")
    terminal.send(keys, "9", "1")
    terminal.see("PLAYER 1 WINS")
    terminal.send(ENTER)
    terminal.see("Turn 1 ")
    assert terminal.screen.bells == 0
