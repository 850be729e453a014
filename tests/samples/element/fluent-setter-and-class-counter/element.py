class Element:
    """Eine Scheibe."""
    _erzeugt = 0

    def __init__(self, wert):
        self._wert = wert
        Element._erzeugt += 1
        self._nachfolger = None

    def gib_wert(self):
        return self._wert

    def gib_naechstes(self):
        return self._nachfolger

    def setze_naechstes(self, neu):
        self._nachfolger = neu
        return self
