class Element:
    def __init__(self, wert):
        self.__w, self.__n = wert, None
    def gib_wert(self):
        return self.__w
    def gib_naechstes(self):
        return self.__n
    def setze_naechstes(self, n):
        self.__n = n
