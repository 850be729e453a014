class Element:
    def __init__(self, x):
        self.x = x
        self._nxt = None

    def gib_wert(self):
        return self.x

    def gib_naechstes(self):
        self._nxt

    def setze_naechstes(self, nxt):
        self._nxt = nxt
