"""A sound server with no loudspeaker, and an ear for what programs send to it."""

import itertools
import subprocess
import time

import numpy

RATE = 48_000
WINDOW = RATE // 25
# In hertz. Notes are told by their pitch, and noises by where most of their energy lies.
NOTES = {"cheer": (880, 1109, 1319, 1760), "clink": (3700,),
         "fanfare": [pitch * harmonic for pitch in (392, 523, 659, 784) for harmonic in (1, 2, 3)]}
NOISES = {"tray": (500, 1600), "rattle": (1800, 3400), "flutter": (3500, 8000)}


def wait_for(find, what):
    deadline = time.monotonic() + 30
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return found


def name_of(window):
    if numpy.abs(window).max() < 0.01:
        return None
    power = numpy.abs(numpy.fft.rfft(window * numpy.hanning(WINDOW))) ** 2
    pitch = numpy.fft.rfftfreq(WINDOW, 1 / RATE)
    for name, notes in NOTES.items():
        is_near = numpy.abs(pitch[:, None] - notes).min(axis=1) < 45
        if power[is_near].sum() > 0.85 * power.sum():
            return name
    for name, (low, high) in NOISES.items():
        if power[(low < pitch) & (pitch < high)].sum() > 0.6 * power.sum():
            return name
    return None


class Recording:
    """All that has reached one null sink."""

    def __init__(self, path):
        self.path = path
        self.names = []

    def samples(self):
        data = self.path.read_bytes()
        return numpy.frombuffer(data, "<i2", len(data) // 2) / 32768

    def seconds(self):
        return self.path.stat().st_size / 2 / RATE

    def listen(self, seconds):
        end = self.seconds() + seconds
        wait_for(lambda: self.seconds() >= end, "the recording to go on")

    def peak(self, since=0):
        return numpy.abs(self.samples()[int(since * RATE):]).max(initial=0)

    def cues(self):
        """In order. A sound counts if it lasts, since a moment of noise can pass for a note."""
        samples = self.samples()
        starts = range(0, len(samples) - WINDOW, WINDOW // 4)
        self.names += [name_of(samples[start:start + WINDOW]) for start in starts[len(self.names):]]
        lasting = (name for name, run in itertools.groupby(filter(None, self.names)) if len(list(run)) >= 7)
        return [name for name, _ in itertools.groupby(lasting)]


class SoundServer:
    def __init__(self, folder, start):
        """`start` runs a command with the given variables, and sees to its end."""
        self.folder, self.start = folder, start
        socket = folder / "sound"
        self.variables = {"PULSE_SERVER": f"unix:{socket}"}
        self.process = start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=error",
                             "--disable-shm", f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1")
        wait_for(socket.exists, "the sound server")

    def record(self, sink):
        path = self.folder / f"{sink}.raw"
        # Without rewinds, since a recording cannot take back what it has got.
        self.start("pactl", "load-module", "module-null-sink", f"sink_name={sink}", f"rate={RATE}", "channels=1",
                   "norewinds=1", stdout=subprocess.DEVNULL, **self.variables).wait()
        with path.open("wb") as file:
            self.start("parec", f"--device={sink}.monitor", "--format=s16le", f"--rate={RATE}", "--channels=1",
                       "--latency-msec=30", stdout=file, **self.variables)
        wait_for(lambda: path.stat().st_size, "the recording")
        return Recording(path)
