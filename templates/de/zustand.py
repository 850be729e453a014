"""Der Zustand nach k Zügen.

Schreib deinen Code dorthin, wo TODO steht. Führ diese Datei aus, um ihn
auszuprobieren; den Teil ganz unten darfst du ändern, er wird nicht bewertet.
"""

import sys


def zustand(n: int, k: int) -> list[int]:
    """Gib eine Liste mit dem Stab (1, 2 oder 3) jeder Scheibe nach k Zügen
    zurück, die kleinste Scheibe zuerst. Die n Scheiben wandern mit den
    wenigsten Zügen von Stab 1 zu Stab 2, dabei gilt 2 <= n <= 31 und
    0 < k < 2^n. Alle k Züge nachzuspielen ist zu langsam.
    """
    # TODO: Ersetze die nächste Zeile durch deinen Code.
    raise NotImplementedError


def lies_n_und_k(zeile: str) -> tuple[int, int]:
    """Schon fertig: Gibt die beiden Zahlen einer Zeile wie "3 5" zurück."""
    woerter = zeile.split()
    if len(woerter) == 2 and woerter[0].isdecimal() and woerter[1].isdecimal():
        n, k = int(woerter[0]), int(woerter[1])
        if 2 <= n <= 31 and 0 < k < 2**n:
            return n, k
    print("Erwartet wird eine Zeile n k mit 2 <= n <= 31 und 0 < k < 2^n.", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    try:
        beispiel = zustand(3, 5)  # [1, 3, 2]
        # Im Wettbewerb kommt die Zeile aus einer Pipe. Tippen muss niemand.
        zeile = "" if sys.stdin.isatty() else sys.stdin.readline()
        if zeile.strip():
            n, k = lies_n_und_k(zeile)
            for stab in zustand(n, k):
                print(stab)
        else:
            print("zustand(3, 5) =", beispiel)
    except NotImplementedError:
        print(
            "In zustand gibt es noch etwas zu schreiben.\n"
            "Such nach TODO und ersetze `raise NotImplementedError` durch deinen Code."
        )
