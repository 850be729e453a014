class Element:
    __wert = 0
    __next = None

    def Element(self, wert):
        self.__wert = wert

    def gib_wert(self):
        return self.__wert;

    def gib_naechstes(self):
        return self.__next;

    def setze_naechstes(self, next):
        self.__next = next;
