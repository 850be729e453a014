class Element:
    anzahl = 0  # static int anzahl

    def __init__(self, pWert):
        Element.anzahl += 1
        self.__daten = {"wert": pWert, "next": None}

    def gib_wert(self):
        return self.__daten["wert"]

    def gib_naechstes(self):
        return self.__daten["next"]

    def setze_naechstes(self, pNext=None):
        self.__daten["next"] = pNext
        return self
