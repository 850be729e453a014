from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self.spitze = None
        self.hoehe = 0
    def hoehe(self):
        return self.hoehe
    def ist_leer(self):
        return self.spitze == None
    def gib_oben(self):
        return self.spitze
    def lege_drauf(self, s):
        if self.spitze != None:
            if not s.gib_wert() < self.spitze.gib_wert():
                raise UngueltigerZug("passt nicht")
        s.setze_naechstes(self.spitze)
        self.spitze = s
        self.hoehe += 1
    def nimm_herunter(self):
        if self.spitze == None:
            raise UngueltigerZug("leer")
        s = self.spitze
        self.spitze = s.gib_naechstes()
        self.hoehe -= 1
        return s
