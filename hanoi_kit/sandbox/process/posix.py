"""Measure a running process on Linux and macOS."""

import os
import subprocess
import sys
from pathlib import Path

from hanoi_kit.sandbox.process.launching import Usage


def measure(pid: int) -> Usage | None:
    try:
        return _from_proc(pid) if sys.platform == "linux" else _from_ps(pid)
    except (OSError, ValueError, IndexError):
        return None


def _from_proc(pid: int) -> Usage:
    assert sys.platform != "win32"
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    seconds, memory = ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE")
    return Usage(seconds, memory, waiting=fields[0] == b"S")


def _from_ps(pid: int) -> Usage:
    command = ["/bin/ps", "-o", "time=", "-o", "rss=", "-o", "state=", "-p", str(pid)]
    time, kilobytes, state = subprocess.run(command, capture_output=True).stdout.split()
    parts = reversed(time.replace(b",", b".").split(b":"))
    seconds = sum(float(part) * 60**place for place, part in enumerate(parts))
    return Usage(seconds, int(kilobytes) * 1024, waiting=state[:1] in b"SI")
