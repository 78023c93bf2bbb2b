"""Runs the benchmarks of a build, and prints their results as tables. scripts/bench calls it."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from display import Cost, private_display, watch

BUILD = Path(sys.argv[1])
BENCH = BUILD / "tests/bench"
SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
OPENGL = {"SDL_RENDER_DRIVER": "opengl"}
PENGUIN = Path("/usr/games/penguin-command")


def table(*rows: Sequence[object]) -> None:
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


def medians(names: str) -> dict[str, dict[str, float]]:
    """Each benchmark runs five times, shuffled among the others, so that a busy moment favours none."""
    output = subprocess.run([BENCH / "logic_bench", f"--benchmark_filter={names}", "--benchmark_format=json",
                             "--benchmark_repetitions=5", "--benchmark_enable_random_interleaving=true",
                             "--benchmark_min_time=0.1"], check=True, capture_output=True).stdout
    return {run["run_name"].removesuffix("/manual_time").split("/iterations")[0]: run
            for run in json.loads(output)["benchmarks"] if run.get("aggregate_name") == "median"}


def entities() -> None:
    runs = medians("^(create|iterate|get|destroy)")
    rows: list[list[object]] = [["Work", "Entities", "ns an entity", "Against EnTT's view", "Against its group",
                                 "Without an ordering, against the view"]]
    for work, share in [("create", 0.5), ("iterate_2", 0.75), ("iterate_3", 0.5), ("get", 1), ("destroy", 0.5)]:
        for count in [1000, 100_000, 1_000_000]:
            took = {name.split("/")[1]: run["real_time"] for name, run in runs.items()
                    if name.startswith(work) and name.endswith(f"/{count}")}
            rows.append([work.replace("_", " "), f"{count:,}", f"{took['ordered'] / (count * share):.1f}",
                         *(f"{took[ours] / took[theirs]:.2f}x" if theirs in took else "no EnTT"
                           for ours, theirs in [("ordered", "view"), ("ordered", "group"), ("unordered", "view")])])
    table(*rows)


def game() -> None:
    runs = medians("^(gravity|stress|near|expert)")
    small, large, siege = runs["stress_tick/10000"], runs["stress_tick/100000"], runs["expert_siege"]
    gravity = [runs[f"gravity_by_query/{count}"]["real_time"] / runs[f"gravity_by_arrays/{count}"]["real_time"]
               for count in (1000, 100_000)]
    table(["Work", "Target", "Measured"],
          ["Gravity against plain arrays, 1,000 and 100,000 missiles", "1.5x", f"{gravity[0]:.2f}x, {gravity[1]:.2f}x"],
          ["`stress`, 100,000 against 10,000: time", "12x", f"{large['real_time'] / small['real_time']:.1f}x"],
          ["The same: heap", "11x", f"{large['bytes'] / small['bytes']:.1f}x"],
          ["`stress` at 100,000, against real time", "1x", f"{1e9 / 60 / large['real_time']:.1f}x"],
          ["A `near` reaction on each of 10,000 against 1,000, at one density", "13x",
           f"{runs['near_reactions/10000']['real_time'] / runs['near_reactions/1000']['real_time']:.1f}x"],
          ["Siege with the expert bot, against real time", "1,000x", f"{siege['ticks'] * 1e9 / 60 / siege['real_time']:,.0f}x"])


def frames() -> None:
    rows: list[list[object]] = [["Renderer", "Median frame",
                                 "99th percentile against the median", "Worst against the median",
                                 "Without pixels, against a 60th of a second"]]
    with private_display() as env:
        for name, renderer in [("Software", SOFTWARE), ("OpenGL", OPENGL)]:
            times = json.loads(subprocess.run([BENCH / "frame_bench"], env={**env, **renderer},
                                              check=True, capture_output=True).stdout)
            median = statistics.median(times["whole"])
            rows.append([name, f"{median:.1f} ms", 
                         f"{statistics.quantiles(times['whole'], n=100)[98] / median:.2f}x", f"{max(times['whole']) / median:.1f}x",
                         f"{statistics.median(times['own']) * 60 / 1000:.3f}x" if times["own"] else ""])
    table(*rows)


def desktop() -> None:
    counter = BENCH / "libframe_counter.so"
    flakfall = BUILD / "flakfall"
    with private_display() as env:
        def cpu_row(name: str, command: Sequence[object], steps: str, **more: str) -> list[str]:
            cost = watch(command, {**env, **more}, counter, 8, steps.split())
            return [name, f"{cost.share_of_a_core:.1%}", f"{cost.frames_a_second:.0f}"]

        penguin_start = "sleep 3 getactivewindow mousemove --window %1 400 318 sleep 1 click 1 sleep 4"
        siege = [flakfall, "--mode", "siege", "--seed", 1, "--size", "800x600"]
        table(["At 800 x 600", "Share of a core", "Frames a second"],
              cpu_row("Flakfall, wave 1", siege, "sleep 3"),
              cpu_row("The same, made to use OpenGL", siege, "sleep 3", **OPENGL),
              cpu_row("Flakfall, paused", siege, "sleep 1 key Escape sleep 2"),
              cpu_row("Flakfall, minimised", siege, "sleep 1 getactivewindow windowminimize sleep 2"),
              *([cpu_row("Penguin Command, wave 1", [PENGUIN, "--windowed"], penguin_start)] if PENGUIN.exists() else []))

        rows = [["Against an empty SDL window", "Start to first frame", "More memory, over 20 s of wave 19"]]
        for name, back_end in [("As each chooses", env), ("Both on OpenGL", {**env, **OPENGL}), ("Both in software", {**env, **SOFTWARE})]:
            starts: list[list[Cost]] = [[watch([program], back_end, counter, 0.3) for program in (flakfall, BENCH / "empty_window")]
                                        for _ in range(7)]
            ours, empty = (statistics.median(pair[side].seconds_to_first_frame for pair in starts) for side in (0, 1))
            late = watch([flakfall, "--mode", "siege", "--wave", 19, "--bot", "expert"], back_end, counter, 20)
            rows.append([name, f"{ours / empty:.1f}x ({ours * 1000:.0f} ms)", f"{late.peak_mebibytes - starts[-1][1].peak_mebibytes:.0f} MiB"])
        table(*rows)


def commands() -> None:
    """Times whole processes, in turn with those of the build that BEFORE names, if any."""
    programs = [str(BUILD / "flakfall"), *filter(None, [os.environ.get("BEFORE")])]

    def seconds(words: Sequence[object], rounds: int) -> list[float]:
        def once(program: str) -> float:
            began = time.monotonic()
            subprocess.run([program, *map(str, words)], check=True, capture_output=True)
            return time.monotonic() - began

        return [statistics.median(times) for times in zip(*([once(program) for program in programs] for _ in range(rounds)))]

    def row(name: str, times: list[float]) -> list[object]:
        return [name, f"{times[0]:.3g} s", *(f"{times[0] / before:.2f}x" for before in times[1:])]

    small, large = (seconds(["sim", "--mode", "stress", "--ticks", 600, "--set", f"mode.stress.missiles={count}"], 3)
                    for count in (10_000, 100_000))
    table(["Command", "Time", *["Against the earlier build"] * (len(programs) - 1)],
          row("`sim --ticks 1`", seconds(["sim", "--ticks", 1], 15)),
          *(row("`replay --verify`", seconds(["replay", replay, "--verify"], 1)) for replay in filter(None, [os.environ.get("REPLAY")])),
          row(f"600 ticks of `stress` at 100,000, which is {large[0] / small[0]:.1f}x the time at 10,000", large))


def growth_bench(*words: object) -> dict[str, Any]:
    return dict(json.loads(subprocess.run([BENCH / "growth_bench", *map(str, words)], check=True, capture_output=True).stdout))


def continue_after(work: str, amount: int) -> dict[str, Any]:
    """Saves a run with growth_bench, and adds the figures of the median of three Continues."""
    with tempfile.TemporaryDirectory() as home:
        saved = growth_bench(work, home, amount)
        tries = []
        for _ in range(3):
            with tempfile.TemporaryDirectory() as copy:
                tries.append(growth_bench("continue", shutil.copytree(home, copy, dirs_exist_ok=True)))
        return saved | sorted(tries, key=lambda figures: float(sum(figures["frames"])))[1]


def paused_share(sprites: int) -> str:
    with private_display() as env, tempfile.TemporaryDirectory() as mod:
        (Path(mod) / "sprites").mkdir()
        for number in range(sprites):
            (Path(mod) / f"sprites/{number}.svg").write_text('<svg width="8" height="8"/>')
        cost = watch([BUILD / "flakfall", "--mode", "siege", "--size", "800x600", "--mod", mod], env,
                     BENCH / "libframe_counter.so", 60, "sleep 1 key Escape sleep 20".split())
        return f"{cost.share_of_a_core:.1%}"


def growth() -> None:
    unedited, *edited = (continue_after("edit", edits) for edits in (0, 12, 120))
    long_runs = [continue_after("play", hours) for hours in (1, 10)]
    hourly = long_runs[1]["bytes"]
    table(["Work", "Target", "Usual", "Ten times that"],
          ["Continue after 12 and 120 live edits of a 1,000-prefab mod, against none: time", "2x",
           *(f"{sum(run['frames']) / sum(unedited['frames']):.2f}x" for run in edited)],
          ["The same: memory", "2x", *(f"{run['mebibytes'] / unedited['mebibytes']:.2f}x" for run in edited)],
          ["Bytes that autosave writes in hour 1 and hour 10", "2x", f"{hourly[0] / 1e6:.1f} MB", f"{hourly[-1] / hourly[0]:.2f}x"],
          ["Continue after 1 and 10 hours: in all", "", *(f"{sum(run['frames']):.1f} s" for run in long_runs)],
          ["The same: the longest frame", "", *(f"{max(run['frames']) * 1000:.0f} ms" for run in long_runs)],
          ["Paused with 900 and 9,000 sprites in a mod: share of a core", "2%", paused_share(900), paused_share(9000)])


def editor() -> None:
    def row(sorties: int) -> list[str]:
        with tempfile.TemporaryDirectory() as home:
            frames = sorted(growth_bench("nudge", home, sorties)["frames"])
        return [str(sorties), *(f"{seconds * 60:.2f}x" for seconds in (frames[len(frames) // 2], frames[-1]))]

    table(["Sorties", "Median edit, against a 60th of a second", "Slowest"], row(20), row(200))


PARTS = {part.__name__: part for part in (entities, game, frames, desktop, commands, growth, editor)}

if __name__ == "__main__":
    if unknown := set(sys.argv[2:]) - set(PARTS):
        sys.exit(f"There is no part named {unknown.pop()}. The parts are {', '.join(PARTS)}.")
    for chosen in sys.argv[2:] or PARTS:
        PARTS[chosen]()
