class Element:
    # Konstruktor
    def __init__(self, pWert):
        self.wert = pWert
        self.nachfolger = None
    # Getter
    def gibWert(self):
        return self.wert
    def gibNaechstes(self):
        return self.nachfolger
    # Setter
    def setzeNaechstes(self, pElement):
        self.nachfolger = pElement
