class Element:
    """Eine Scheibe."""

    def __init__(self, wert, zeiger=[None]):
        self._wert = wert
        self._nachfolger = zeiger

    def gib_wert(self):
        return self._wert

    def gib_naechstes(self):
        return self._nachfolger[0]

    def setze_naechstes(self, neu):
        self._nachfolger[0] = neu
