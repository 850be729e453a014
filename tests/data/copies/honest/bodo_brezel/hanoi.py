"""Einen Turm rekursiv versetzen.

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


class Hanoi(Simulation):
    """Das Spiel mit drei Türmen. Von `Simulation` erbt es die Türme und die
    Methode `self.verschiebe_scheibe(quelle, ziel)`, die eine Scheibe bewegt.
    """

    def hanoi(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Bring die oberen n Scheiben (n >= 1) vom Turm `quelle` zum Turm
        `ziel`, rekursiv und mit möglichst wenigen Zügen. `hilfe` ist der
        Hilfsturm. Jeder Turm kann jede dieser Rollen haben, und unter den n
        Scheiben können größere liegen.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if n == 1:
            self.verschiebe_scheibe(quelle, ziel)
        else:
            self.hanoi(n-1, quelle, hilfe, ziel)
            self.verschiebe_scheibe(quelle, ziel)
            self.hanoi(n-1, hilfe, ziel, quelle)


if __name__ == "__main__":
    from hanoi_kit.messages import use_language

    use_language("de")
    try:
        scheiben = 3
        spiel = Hanoi(scheiben)
        spiel.zeige_jeden_zug()
        spiel.hanoi(scheiben, spiel.turm1, spiel.turm3, spiel.turm2)
    except NotImplementedError:
        print(
            "In Hanoi gibt es noch etwas zu schreiben.\n"
            "Such nach TODO und ersetze `raise NotImplementedError` durch deinen Code."
        )
