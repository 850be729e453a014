"""Der letzte Schritt, ohne Punkte: Hier läuft das Spiel mit deinen eigenen Klassen."""

import os
import sys

SCHEIBEN = 3


def spiele():
    import element
    import hanoi
    import turm
    from hanoi_kit.handout.play import draw_towers

    # Ab hier arbeitet dein Turm mit deinem Element statt mit dem des Kits.
    turm.Element = element.Element

    class MeinSpiel(hanoi.Hanoi):
        def baue_scheibe(self, wert):
            return element.Element(wert)

        def baue_turm(self, nummer):
            return turm.Turm()

        def zeige_tuerme(self):
            draw_towers(self.turm1, self.turm2, self.turm3)

    spiel = MeinSpiel(SCHEIBEN)
    spiel.zeige_jeden_zug()
    spiel.hanoi(SCHEIBEN, spiel.turm1, spiel.turm3, spiel.turm2)


if __name__ == "__main__":
    ordner = os.path.dirname(os.path.abspath(__file__))
    sys.path.insert(0, ordner)
    try:
        from hanoi_kit.handout.start import start
    except ImportError:
        raise SystemExit(
            "Dieses Python findet hanoi_kit nicht.\n"
            "Entpacke die ganze Zip-Datei und lass diese Datei neben dem Ordner hanoi_kit.\n"
            "Fehlt der Ordner? Nimm das Python, in dem hanoi-kit installiert ist, oder\n"
            "bitte deine Lehrkraft um Vorlagen aus `hanoi-kit new --standalone`."
        ) from None
    start("play", ordner, tasks=["element", "turm", "hanoi"], game=spiele)
