"""Führ diese Datei aus, dann siehst du deinem Code im Browser Schritt für Schritt zu."""

import os
import sys

AUFGABE = ""  # Etwa "hanoi". Leer nimmt die Aufgabe, an der du gerade arbeitest.
SCHEIBEN = 0  # 0 nimmt die übliche Anzahl.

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
    start("trace", ordner, task=AUFGABE, discs=SCHEIBEN)
