"""The state after k moves."""


def zustand(n: int, k: int) -> list[int]:
    """Return a list with the peg (1, 2 or 3) of each disc after k moves, the
    smallest disc first. The n discs go from peg 1 to peg 2 in the fewest
    moves, with 2 <= n <= 31 and 0 < k < 2**n. Playing all k moves is too slow.
    """
    # TODO: Replace the next line with your code.
    raise NotImplementedError


# Run this file to try your code. This part is yours, and is not graded.
if __name__ == "__main__":
    from hanoi_kit.probelauf import lies_zahlen, probelauf, vergleiche

    with probelauf("en"):  # explains errors, and stops endless loops
        zahlen = lies_zahlen(2)  # A judge sends n and k. Otherwise this is empty.
        if zahlen:
            for stab in zustand(zahlen[0], zahlen[1]):
                print(stab)
        else:
            vergleiche(zustand(2, 1), [3, 1])
            vergleiche(zustand(3, 5), [1, 3, 2])
