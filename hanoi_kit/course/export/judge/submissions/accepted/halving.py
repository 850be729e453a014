#!/usr/bin/env python3
"""The largest disc moves once, in the middle. Each half is a game with one disc less."""


def main() -> None:
    n, k = map(int, input().split())
    source, target, spare = 1, 2, 3
    pegs = []
    for disc in range(n, 0, -1):
        middle = 2 ** (disc - 1)
        if k < middle:
            pegs.append(source)
            target, spare = spare, target
        else:
            pegs.append(target)
            source, spare = spare, source
            k -= middle
    print(*reversed(pegs), sep="\n")


if __name__ == "__main__":
    main()
