class Element(object):
    def __init__(self, wert):
        self.__wert = wert
        self.__naechstes = None
    def setze_naechstes(self, neu):
        self.naechstes = neu
    def gib_naechstes(self):
        return self.__naechstes
    def gib_wert(self):
        return self.__wert
