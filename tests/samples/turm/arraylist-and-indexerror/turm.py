from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self.scheiben: list[Element] = list()

    def gib_oben(self):
        return self.scheiben[0] if self.scheiben else None

    def ist_leer(self):
        return not self.scheiben

    def hoehe(self):
        return len(self.scheiben)

    def lege_drauf(self, e):
        if any(s.gib_wert() <= e.gib_wert() for s in self.scheiben):
            raise UngueltigerZug("nope")
        self.scheiben.insert(0, e)

    def nimm_herunter(self):
        return self.scheiben.pop(0)
