"""`hanoi-kit solve N` through a pipe, against recursive C.

Usage: python benchmarks/solve_speed.py [N]. Needs `cc`, `cat`, `wc` and `cksum`.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from _timing import KIT, Command, medians

RUNS = 5


def checksum(command: Command) -> bytes:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        return subprocess.check_output(["cksum"], stdin=process.stdout)


def main(n: str = "28") -> None:
    with tempfile.TemporaryDirectory() as folder:
        rival = str(Path(folder, "rival"))
        source = Path(__file__).with_name("solve_rival.c")
        subprocess.run(["cc", "-O2", "-o", rival, source], check=True)
        commands = {"kit": [KIT, "solve", n], "C": [rival, n]}
        if checksum(commands["kit"]) != checksum(commands["C"]):
            sys.exit("The two programs print different moves.")
        print(f"solve {n}: same output as C (-O2), median of {RUNS} runs")
        for reader in ("cat", "wc -c", "wc -l"):
            kit, c = medians(commands, RUNS, reader.split()).values()
            print(f"| {reader:6} kit {kit:.2f} s   C {c:.2f} s   {c / kit:.1f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
