"""The state after k moves.

Write your code where it says TODO. Run this file to try it out; the part at
the bottom is yours to change, and is not graded.
"""

import sys


def zustand(n: int, k: int) -> list[int]:
    """Return a list with the peg (1, 2 or 3) of each disc after k moves, the
    smallest disc first. The n discs go from peg 1 to peg 2 in the fewest
    moves, with 2 <= n <= 31 and 0 < k < 2^n. Playing all k moves is too slow.
    """
    # TODO: Replace the next line with your code.
    raise NotImplementedError


def lies_n_und_k(zeile: str) -> tuple[int, int]:
    """Return the two numbers in an online judge's line, such as "3 5"."""
    woerter = zeile.split()
    if len(woerter) == 2 and woerter[0].isdecimal() and woerter[1].isdecimal():
        n, k = int(woerter[0]), int(woerter[1])
        if 2 <= n <= 31 and 0 < k < 2**n:
            return n, k
    print("Expected one line n k, with 2 <= n <= 31 and 0 < k < 2^n.", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    try:
        beispiel = zustand(3, 5)  # [1, 3, 2]
        # A judge pipes its line in. Nobody has to type one.
        zeile = "" if sys.stdin.isatty() else sys.stdin.readline()
        if zeile.strip():
            n, k = lies_n_und_k(zeile)
            for stab in zustand(n, k):
                print(stab)
        else:
            print("zustand(3, 5) =", beispiel)
    except NotImplementedError:
        print(
            "There is still something to write in zustand.\n"
            "Look for TODO, and replace `raise NotImplementedError` with your code."
        )
