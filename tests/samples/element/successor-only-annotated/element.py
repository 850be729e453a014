from typing import Optional

class Element:
    _zahl: int
    _folger: Optional["Element"]

    def __init__(self, zahl: int):
        self._zahl = zahl

    def gib_wert(self): return self._zahl
    def gib_naechstes(self): return self._folger
    def setze_naechstes(self, folger): self._folger = folger
