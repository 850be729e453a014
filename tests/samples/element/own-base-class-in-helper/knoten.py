class Knoten:
    def __init__(self):
        self.__link = None

    def gib_naechstes(self):
        return self.__link

    def setze_naechstes(self, k):
        self.__link = k
