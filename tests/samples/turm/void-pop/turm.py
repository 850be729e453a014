from hanoi_kit import Element, UngueltigerZug

class Turm:
    # Konstruktor
    def __init__(self):
        self.kopf = None
        self.zaehler = 0

    # Getter
    def gib_oben(self):
        return self.kopf

    def hoehe(self):
        return self.zaehler

    def ist_leer(self):
        if (self.kopf == None):
            return True
        else:
            return False

    def lege_drauf(self, pElement):
        if (not self.ist_leer()):
            if (self.kopf.gib_wert() <= pElement.gib_wert()):
                raise UngueltigerZug("Zug verboten")
        pElement.setze_naechstes(self.kopf)
        self.kopf = pElement
        self.zaehler = self.zaehler + 1

    # wie pop() beim Stack aus dem Unterricht
    def nimm_herunter(self):
        if (self.ist_leer() == False):
            self.kopf = self.kopf.gib_naechstes()
            self.zaehler = self.zaehler - 1
        else:
            raise UngueltigerZug("Nichts da")
