"""Times the Python module on Zork I, as ratios to Jericho through dfrotz timed in the same run."""

import statistics
import subprocess
import time
from pathlib import Path
from subprocess import DEVNULL

from twinlamp.gym import VectorEnv
from twinlamp.jericho import FrotzEnv

SHARED = Path(__file__).resolve().parents[3] / "shared"
STORY = SHARED / "stories/zork1.z3"
WORKLOAD = SHARED / "workloads/zork1.commands"
WALKTHROUGH = SHARED / "playthroughs/zork1.commands"
DFROTZ = ["/usr/games/dfrotz", "-m", "-q", "-s", "1", "-w", "80", STORY]

# Jericho beside dfrotz: its turns a second over dfrotz's, and one call in dfrotz's turns.
JERICHO_STEP = 1.4
JERICHO_STEP_WITH_STATE = 0.9
JERICHO_VALID_ACTIONS = 6700

VECTOR_SIZES = [16, 64, 256, 1024]
VECTOR_TURNS = 256_000  # By all its games together.


def best_seconds(*tasks, rounds=7):
    """Runs the tasks in turn, which spreads any change in the machine's load over all of them."""

    def seconds(task):
        start = time.perf_counter()
        task()
        return time.perf_counter() - start

    times = [[seconds(task) for task in tasks] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def dfrotz():
    with WORKLOAD.open() as commands:
        subprocess.run(DFROTZ, stdin=commands, stdout=DEVNULL, stderr=DEVNULL, check=False)


def step(commands):
    env = FrotzEnv(STORY, seed=1)
    for command in commands:
        env.step(command)


def step_with_state(commands):
    env = FrotzEnv(STORY, seed=1)
    for command in commands:
        env.set_state(env.get_state())
        env.step(command)


def vector_task(commands, games, threads):
    envs = VectorEnv(STORY, games, threads=threads)
    rounds = [[command] * games for command in commands[: VECTOR_TURNS // games]]

    def task():
        envs.reset(seed=[1] * games)
        for actions in rounds:
            envs.step(actions)

    return task


def median_valid_actions_seconds():
    env = FrotzEnv(STORY, seed=12)
    times = []
    for command in WALKTHROUGH.read_text().splitlines():
        times += best_seconds(env.get_valid_actions, rounds=1)
        env.step(command)
    return statistics.median(times)


def main():
    if not STORY.exists():
        print(f"Skipped, since there is no {STORY}")
        return
    commands = WORKLOAD.read_text().splitlines()
    turn, plain, with_state = (
        seconds / len(commands)
        for seconds in best_seconds(
            dfrotz, lambda: step(commands), lambda: step_with_state(commands)
        )
    )
    valid = median_valid_actions_seconds()
    print(f"Zork I from Python, as a multiple of Jericho's speed (dfrotz: {turn * 1e6:.1f} us)")
    for name, ours, jerichos in [
        ("step", plain, turn / JERICHO_STEP),
        ("get_state, set_state and step", with_state, turn / JERICHO_STEP_WITH_STATE),
        ("get_valid_actions, median along the walkthrough", valid, turn * JERICHO_VALID_ACTIONS),
    ]:
        print(f"{jerichos / ours:6.1f}x {ours * 1e6:9.2f} us  {name}")
    for games in VECTOR_SIZES:
        one, two = best_seconds(vector_task(commands, games, 1), vector_task(commands, games, 2))
        print(
            f"A vector of {games} games takes {one / VECTOR_TURNS * 1e6:.2f} us a turn on one "
            f"thread, and two do {one / two:.2f}x the work"
        )


if __name__ == "__main__":
    main()
