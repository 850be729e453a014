import hanoi_kit.Element
import hanoi_kit.UngueltigerZug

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

    def nimm_herunter(self):
        if (self.kopf == None):
            raise UngueltigerZug("Turm ist leer")
        temp = self.kopf
        self.kopf = temp.gib_naechstes()
        self.zaehler = self.zaehler - 1
        return temp
