#!/usr/bin/env python3
"""Accept exactly one line `n k` within the limits."""

import re
import sys

VALID, INVALID = 42, 43  # The format prescribes these exit statuses.


def is_valid(data: bytes) -> bool:
    found = re.fullmatch(rb"([1-9][0-9]?) ([1-9][0-9]{0,9})\n", data)
    if not found:
        return False
    n, k = map(int, found.groups())
    return 2 <= n <= 31 and k < 1 << n


if __name__ == "__main__":
    sys.exit(VALID if is_valid(sys.stdin.buffer.read()) else INVALID)
