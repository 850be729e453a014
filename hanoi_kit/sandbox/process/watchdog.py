"""The backstop for what no step counter sees: long C calls, blocking, memory, a full disk.

It counts the child's own processor time and the time that it is blocked, never the time on the
wall, so a busy or suspended computer does not count against a student.
"""

import os
from contextlib import suppress

from hanoi_kit.sandbox.process.launching import Usage
from hanoi_kit.sandbox.process.limits import FILE_LIMIT, MEMORY_LIMIT, TOTAL_CPU_SECONDS

POLL_SECONDS = 0.1
CPU_SECONDS = 6.0
"""For one call or top-level statement."""
SCREENING_SECONDS = 0.5
"""The tutor's edits run on a fiftieth of the steps, and one may square a number in a loop."""
BLOCKED_SECONDS = 4.0
IDLE_SECONDS = 20.0
"""Where the system does not tell why a child is idle, it may only be short of a processor."""


class Watchdog:
    def __init__(
        self, scratch: str, patience: float | None = None, screening: bool = False
    ) -> None:
        """`patience` replaces the seconds that one call may take."""
        self._scratch = scratch
        self._cpu_seconds = SCREENING_SECONDS if screening else patience or CPU_SECONDS
        self._idle_seconds = patience or IDLE_SECONDS
        self._reply_size = 0
        self._cpu_at_progress = self._cpu_at_last_poll = self._blocked = self._idle = 0.0

    def verdict(self, usage: Usage | None, reply_size: int) -> str | None:
        """Take one poll, and return the kind of crash if the child must end."""
        usage = usage or Usage(self._cpu_at_last_poll, 0, None)
        if reply_size != self._reply_size:
            self._reply_size, self._cpu_at_progress = reply_size, usage.cpu_seconds
            self._idle = 0
        if usage.waiting:
            self._blocked += POLL_SECONDS
        elif usage.waiting is None and usage.cpu_seconds == self._cpu_at_last_poll:
            self._idle += POLL_SECONDS
        self._cpu_at_last_poll = usage.cpu_seconds

        if usage.memory > MEMORY_LIMIT:
            return "memory"
        if reply_size >= FILE_LIMIT:
            return "tampered"
        deleted = max(usage.deleted_bytes - reply_size, 0)  # The reply is such a file too.
        if self._scratch_size() + deleted > 2 * FILE_LIMIT:
            return "output"
        spinning = usage.cpu_seconds - self._cpu_at_progress > self._cpu_seconds
        waiting = self._blocked > BLOCKED_SECONDS or self._idle > self._idle_seconds
        if spinning or waiting or usage.cpu_seconds > TOTAL_CPU_SECONDS:
            return "clock"
        return None

    def _scratch_size(self) -> int:
        with suppress(OSError), os.scandir(self._scratch) as entries:
            return sum(max(entry.stat().st_size, 4096) for entry in entries)
        return 0
