"""The words of this exercise: its title, checks and contracts."""

from hanoi_kit.messages import Text

TITLE = Text("The state after k moves", "Der Zustand nach k Zügen")

SMALL = Text("Right for up to 10 discs", "Richtig für bis zu 10 Scheiben")
LARGE = Text(
    "Right and quick for up to 31 discs, the first, middle and last move included",
    "Richtig und schnell für bis zu 31 Scheiben, auch beim ersten, mittleren und letzten Zug",
)


CONTRACTS = {
    "zustand": Text(
        "Return a list with the peg (1, 2 or 3) of each disc after k moves, the smallest disc "
        "first. The n discs go from peg 1 to peg 2 in the fewest moves, with 2 <= n <= 31 and "
        "0 < k < 2**n. Playing all k moves is too slow.",
        "Gib eine Liste mit dem Stab (1, 2 oder 3) jeder Scheibe nach k Zügen zurück, die "
        "kleinste Scheibe zuerst. Die n Scheiben wandern mit den wenigsten Zügen von Stab 1 zu "
        "Stab 2, dabei gilt 2 <= n <= 31 und 0 < k < 2**n. Alle k Züge nachzuspielen ist zu "
        "langsam.",
    )
}


_TRY_OUT = """\
zahlen = lies_zahlen(2)  # {}
if zahlen:
    for stab in zustand(zahlen[0], zahlen[1]):
        print(stab)
else:
    vergleiche(zustand(2, 1), [3, 1])
    vergleiche(zustand(3, 5), [1, 3, 2])"""
TRY_OUT = Text(
    _TRY_OUT.format("A judge sends n and k. Otherwise this is empty."),
    _TRY_OUT.format("Im Wettbewerb n und k, sonst leer."),
)
