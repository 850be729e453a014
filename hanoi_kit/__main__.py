"""`python -m hanoi_kit` is the `hanoi-kit` command."""

import os
import sys

if __name__ == "__main__":
    # The current folder comes last, so that a queue.py in it cannot stand in for Python's.
    sys.path.sort(key=lambda entry: entry == os.getcwd())  # noqa: PTH109
    from hanoi_kit.cli import main

    main()
