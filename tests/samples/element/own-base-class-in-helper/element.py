from knoten import Knoten

class Element(Knoten):
    def __init__(self, wert):
        super().__init__()
        self.__wert = wert

    def gib_wert(self):
        return self.__wert
