#!/usr/bin/env python3
"""Right, but it plays all k moves, and there may be two billion."""


def main() -> None:
    n, k = map(int, input().split())
    pegs = [1] * n

    def play(discs: int, source: int, target: int, spare: int) -> None:
        nonlocal k
        if discs and k:
            play(discs - 1, source, spare, target)
            if k:
                pegs[discs - 1] = target
                k -= 1
                play(discs - 1, spare, target, source)

    play(n, 1, 2, 3)
    print(*pegs, sep="\n")


if __name__ == "__main__":
    main()
