class Element:
    """Eine Scheibe."""

    def __init__(self, wert):
        self._wert = wert
        self._nachfolger = None

    def gib_wert(self)
        return self._wert

    def gib_naechstes(self):
        return self._nachfolger

    def setze_naechstes(self, neu):
        self._nachfolger = neu
