"""Beginnt eine Aufgabe noch einmal mit ihrer Vorlage. Deine Datei bleibt als Kopie erhalten."""

import os
import sys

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
    start("reset", ordner)
