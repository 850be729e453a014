class Element:
    """Eine Scheibe."""

    def __init__(self, wert):
        self._d = {}
        self._d["wert"] = wert
        self._d["next"] = None

    def gib_wert(self):
        return self._d["wert"]

    def gib_naechstes(self):
        return self._d["next"]

    def setze_naechstes(self, neu):
        self._d["next"] = neu
