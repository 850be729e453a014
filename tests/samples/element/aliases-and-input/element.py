class Element:
    def __init__(self, v):
        self._v = v
        self.setNext(None)
    def getValue(self):
        return self._v
    def getNext(self):
        return self._n
    def setNext(self, n):
        self._n = n
    def __lt__(self, other):
        return self._v < other._v
    gib_wert = getValue
    gib_naechstes = getNext
    setze_naechstes = setNext

e = Element(int(input("Wert: ")))
print(e.gib_wert())
