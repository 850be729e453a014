class Element:
    private int wert
    private Element naechstes

    def __init__(self, wert):
        self.__wert = wert
        self.__naechstes = None
    def gib_wert(self):
        return self.__wert
    def gib_naechstes(self):
        return self.__naechstes
    def setze_naechstes(self, e):
        self.__naechstes = e
