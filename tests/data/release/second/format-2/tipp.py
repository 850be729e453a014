"""Stuck? Run this file to get a hint."""

import os
import sys

if __name__ == "__main__":
    ordner = os.path.dirname(os.path.abspath(__file__))
    sys.path.insert(0, ordner)
    try:
        from hanoi_kit.handout.start import start
    except ImportError:
        raise SystemExit(
            "This Python cannot find hanoi_kit.\n"
            "Unpack the whole handout, and keep this file next to its folder hanoi_kit.\n"
            "No such folder? Use the Python that has hanoi-kit, or ask your teacher\n"
            "for a handout made with `hanoi-kit new --standalone`."
        ) from None
    start("hint", ordner)
