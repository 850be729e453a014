"""Whole runs of `state` and `count` against a bare Python."""

import sys

from _timing import KIT, medians

RUNS = 30
BARE = "python -c pass"
LINES = (
    "state 31 16543",
    f"state 10000 {10**30}",
    "state 10000 16543 --pegs 4",
    "count 64",
    "count 20000",
    "count 20000 --pegs 4",
)


def main() -> None:
    commands = {BARE: [sys.executable, "-c", "pass"]}
    commands |= {line: [KIT, *line.split()] for line in LINES}
    times = medians(commands, RUNS)
    print(f"median of {RUNS} runs")
    for name, seconds in times.items():
        print(f"{name:44} {seconds * 1000:4.0f} ms  {seconds / times[BARE]:4.1f} times bare")


if __name__ == "__main__":
    main()
