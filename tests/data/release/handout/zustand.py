"""Der Zustand nach k Zügen.

Schreib deinen Code dorthin, wo TODO steht. Führ diese Datei aus, um ihn
auszuprobieren; den Teil ganz unten darfst du ändern, er wird nicht bewertet.
"""

import io
import os
import sys
from contextlib import suppress


def zustand(n: int, k: int) -> list[int]:
    """Gib eine Liste mit dem Stab (1, 2 oder 3) jeder Scheibe nach k Zügen
    zurück, die kleinste Scheibe zuerst. Die n Scheiben wandern mit den
    wenigsten Zügen von Stab 1 zu Stab 2, dabei gilt 2 <= n <= 31 und
    0 < k < 2^n. Alle k Züge nachzuspielen ist zu langsam.
    """
    quelle, ziel, hilfe = 1, 2, 3
    staebe = []
    for scheibe in range(n, 0, -1):
        mitte = 2 ** (scheibe - 1)
        if k < mitte:
            staebe.append(quelle)
            ziel, hilfe = hilfe, ziel
        else:
            staebe.append(ziel)
            quelle, hilfe = hilfe, quelle
            k -= mitte
    return staebe[::-1]


def lies_eingabe() -> tuple[int, int] | None:
    """Schon fertig: liest n und k aus einer Pipe und wartet nie auf die Tastatur."""
    im_editor = not isinstance(sys.stdin, io.TextIOWrapper) or "PYCHARM_HOSTED" in os.environ
    if im_editor or sys.stdin.isatty():
        return None
    daten = sys.stdin.buffer.read()
    woerter = daten.decode("utf-16" if b"\0" in daten else "utf-8-sig", "replace").split()
    if not woerter:
        return None
    with suppress(ValueError):
        n, k = map(int, woerter)
        if 2 <= n <= 31 and 0 < k < 2**n:
            return n, k
    print("Erwartet wird eine Zeile n k mit 2 <= n <= 31 und 0 < k < 2^n.", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    try:
        beispiel = zustand(3, 5)  # [1, 3, 2]
        eingabe = lies_eingabe()
        if eingabe is None:
            print("zustand(3, 5) =", beispiel)
        else:
            print(*zustand(*eingabe), sep="\n")
    except NotImplementedError:
        print(
            "In zustand gibt es noch etwas zu schreiben.\n"
            "Such nach TODO und ersetze `raise NotImplementedError` durch deinen Code."
        )
