"""Long output of the mathematical commands: fast, and quiet when nobody reads on."""

import os
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from typing import BinaryIO

from hanoi_kit.cli import _puzzle_words as words
from hanoi_kit.terminal import until_the_pipe_closes

_PIPE_BYTES = 1 << 20
_BYTES_AT_ONCE = 1 << 14  # Longer writes stall in a pipe of the usual size.
_MOST_FILES = 16


def note_if_unproved(pegs: int) -> None:
    if pegs >= 5:
        print(words.PRESUMED(pegs=pegs), file=sys.stderr)


def write_blocks(blocks: Iterable[bytes]) -> None:
    """Write blocks of bytes, of which the long ones tend to recur."""
    with (
        until_the_pipe_closes(),
        open(sys.stdout.fileno(), "wb", closefd=False) as out,
        ExitStack() as cleanup,
    ):
        lender = _PipeLender(out, cleanup)
        for block in blocks:
            lent = lender.lend(block) if len(block) >= _BYTES_AT_ONCE else 0
            for first in range(lent, len(block), _BYTES_AT_ONCE):
                out.write(block[first : first + _BYTES_AT_ONCE])


class _PipeLender:
    """On Linux a pipe can borrow the pages of a file in memory, which spares copying them."""

    def __init__(self, out: BinaryIO, cleanup: ExitStack) -> None:
        self._out = out
        self._cleanup = cleanup
        self._files: dict[bytes, int] = {}
        self._possible = hasattr(os, "memfd_create") and _enlarge_pipe(out)

    def lend(self, block: bytes) -> int:
        """Pass on as much of the block as can go this way, and tell how much that was."""
        lent = 0
        if sys.platform == "linux" and self._possible:
            self._out.flush()
            try:
                if block not in self._files and len(self._files) < _MOST_FILES:
                    self._files[block] = os.memfd_create("moves")
                    self._cleanup.callback(os.close, self._files[block])
                    os.write(self._files[block], block)
                if block in self._files:
                    pipe, file = self._out.fileno(), self._files[block]
                    while sent := os.sendfile(pipe, file, lent, len(block)):
                        lent += sent
            except OSError:  # The ordinary write either gets past this or reports it.
                self._possible = False
        return lent


def _enlarge_pipe(out: BinaryIO) -> bool:
    """Let writer and reader wait less for each other. This fails where `out` is no pipe."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(out, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            return True
    return False
