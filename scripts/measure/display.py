"""A virtual display, and what a program costs while it runs there."""

import ctypes
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

Environment = dict[str, str]


@contextmanager
def running(command: Sequence[object], env: Environment, stdout: int = subprocess.DEVNULL) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen([str(word) for word in command], env=env, stdout=stdout, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def private_display() -> Iterator[Environment]:
    with ExitStack() as stack:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "SDL_", "WAYLAND_"))}
        env.update(HOME=stack.enter_context(tempfile.TemporaryDirectory()), SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        server = stack.enter_context(running(
            ["Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, "1600x1000x24"], env, subprocess.PIPE))
        stack.callback(server.wait)
        stack.callback(server.terminate)
        assert server.stdout is not None
        env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        stack.enter_context(running(["openbox"], env))
        time.sleep(1)
        yield env


@dataclass(frozen=True)
class Cost:
    seconds_to_first_frame: float
    share_of_a_core: float
    frames_a_second: float
    peak_mebibytes: float


def cpu_seconds(pid: int) -> float:
    """Of all its threads, those that have ended too."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def watch(command: Sequence[object], env: Environment, counter: Path, seconds: float, steps: Sequence[str] = ()) -> Cost:
    """Starts a program, gives it xdotool's `steps` after its first frame, and measures it for some seconds."""
    with tempfile.NamedTemporaryFile("r") as log:
        began = time.monotonic()
        with running(command, {**env, "LD_PRELOAD": str(counter), "FRAME_LOG": log.name}) as process:
            while not (first := log.readline()):
                if process.poll() is not None:
                    raise RuntimeError(f"{command[0]} ended before its first frame")
                time.sleep(0.01)
            if steps:
                subprocess.run(["xdotool", *steps], env=env, check=True)
            log.read()
            cpu_before = cpu_seconds(process.pid)
            time.sleep(seconds)
            share = (cpu_seconds(process.pid) - cpu_before) / seconds
            peak = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
            return Cost(float(first) - began, share, len(log.readlines()) / seconds, peak)
