class Element:
    """Eine Scheibe."""
    _groesse = None

    def __init__(self, groesse):
        Element._groesse = groesse
        self._unter_mir = None

    def gib_wert(self):
        return Element._groesse

    def gib_naechstes(self):
        return self._unter_mir

    def setze_naechstes(self, scheibe):
        self._unter_mir = scheibe

s = Element(4)
print(s.gib_wert())  # 4, klappt
