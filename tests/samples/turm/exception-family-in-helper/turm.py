from fehler import TurmLeer, ZuGross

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

    def lege_drauf(self, s):
        if self.kopf and s.gib_wert() >= self.kopf.gib_wert():
            raise ZuGross("zu groß")
        s.setze_naechstes(self.kopf)
        self.kopf, self.zaehler = s, self.zaehler + 1

    def nimm_herunter(self):
        if self.kopf is None:
            raise TurmLeer("leer")
        s = self.kopf
        self.kopf, self.zaehler = s.gib_naechstes(), self.zaehler - 1
        return s
