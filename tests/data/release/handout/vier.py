"""Vier Stäbe.

Schreib deinen Code dorthin, wo TODO steht. Führ diese Datei aus, um ihn
auszuprobieren; den Teil ganz unten darfst du ändern, er wird nicht bewertet.
"""

try:
    from hanoi_kit import Simulation, Turm
except ImportError:
    raise SystemExit(
        "Dieses Python findet hanoi_kit nicht.\n"
        "Entpacke die ganze Zip-Datei und lass diese Datei neben dem Ordner hanoi_kit.\n"
        "Fehlt der Ordner? Nimm das Python, in dem hanoi-kit installiert ist, oder\n"
        "bitte deine Lehrkraft um Vorlagen aus `hanoi-kit new --standalone`."
    ) from None


from functools import cache


@cache
def bester_plan(n: int) -> tuple[int, int]:
    """Return the fewest moves for n discs, and how many discs to park for that.

    Parking k discs and fetching them are two games on four pegs. The game between them has three.
    """
    if n == 0:
        return 0, 0
    return min((2 * bester_plan(k)[0] + 2 ** (n - k) - 1, k) for k in range(n))


def zugzahl(n: int) -> int:
    """Gib die kleinste Zahl von Zügen für n Scheiben und vier Stäbe zurück,
    für 1 <= n <= 200. Das muss auch für die großen n schnell gehen.
    """
    zuege, _ = bester_plan(n)
    return zuege


class Hanoi4(Simulation):
    """Das Spiel mit vier Türmen. `self.verschiebe_scheibe(quelle, ziel)`
    bewegt eine Scheibe. Ein eigenes `__init__` muss `super().__init__(...)`
    aufrufen.
    """

    def hanoi4(self, n: int, quelle: Turm, ziel: Turm, hilfe1: Turm, hilfe2: Turm) -> None:
        """Bring n Scheiben (n >= 1) in `zugzahl(n)` Zügen von `quelle` nach
        `ziel`. `hilfe1` und `hilfe2` sind die Hilfstürme. Jeder Turm kann jede
        dieser Rollen haben.
        """
        if n == 0:
            return
        _, geparkt = bester_plan(n)
        self.hanoi4(geparkt, quelle, hilfe1, ziel, hilfe2)
        self._hanoi3(n - geparkt, quelle, ziel, hilfe2)
        self.hanoi4(geparkt, hilfe1, ziel, quelle, hilfe2)

    def _hanoi3(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        if n == 0:
            return
        self._hanoi3(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self._hanoi3(n - 1, hilfe, ziel, quelle)


if __name__ == "__main__":
    from hanoi_kit.messages import use_language

    use_language("de")
    try:
        print(f"{zugzahl(4) = }")  # 9
        scheiben = 4
        spiel = Hanoi4(scheiben, 4)
        spiel.zeige_jeden_zug()
        spiel.hanoi4(scheiben, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
    except NotImplementedError:
        print(
            "In zugzahl oder Hanoi4 gibt es noch etwas zu schreiben.\n"
            "Such nach TODO und ersetze `raise NotImplementedError` durch deinen Code."
        )
