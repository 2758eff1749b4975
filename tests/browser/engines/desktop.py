"""A screen and a sound card for real browsers. The microphone hears what `mouth` plays."""

import os
import subprocess
from contextlib import ExitStack

from tests.servers import program, wait_until
from tests.speech.sounds import encoded, spoken

_SOUND_MODULES = (
    "module-null-sink sink_name=speaker",
    "module-null-sink sink_name=mouth",
    "module-remap-source master=mouth.monitor source_name=mic",
)


class Desktop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "TMPDIR": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/pulse.socket",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # or a bus is started that outlives the tests
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }

    def start(self):
        self._start_screen()
        self._start_sound()
        return self

    def say(self, word):
        (clip := self.folder / "word.wav").write_bytes(encoded(spoken(word)))
        self._run("paplay", "--device=mouth", clip)

    def is_recorded(self):
        """Whether any program holds the microphone."""
        sources = [line.split() for line in self._pactl("list", "short", "sources")]
        microphone = next(index for index, name, *_ in sources if name == "mic")
        return any(
            line.split()[1] == microphone for line in self._pactl("list", "short", "source-outputs")
        )

    def _start_screen(self):
        screen = self._spawn(
            *("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"),
            stdout=subprocess.PIPE,
        )
        self.env["DISPLAY"] = f":{int(screen.stdout.readline())}"

    def _start_sound(self):
        socket = self.folder / "pulse.socket"
        modules = (*_SOUND_MODULES, f"module-native-protocol-unix socket={socket} auth-anonymous=1")
        options = ("-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm")
        self._spawn("pulseaudio", *options, *(f"--load={module}" for module in modules))
        wait_until(socket.exists)
        self._pactl("set-default-sink", "speaker")
        self._pactl("set-default-source", "mic")

    def _pactl(self, *arguments):
        return self._run("pactl", *arguments).splitlines()

    def _run(self, name, *arguments):
        return subprocess.check_output([program(name), *arguments], env=self.env, text=True)

    def _spawn(self, name, *arguments, **pipes):
        process = subprocess.Popen([program(name), *arguments], env=self.env, **pipes)
        self.enter_context(process)
        self.callback(process.terminate)
        return process
