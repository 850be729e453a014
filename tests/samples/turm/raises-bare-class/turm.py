from hanoi_kit import UngueltigerZug

class Turm:
    def __init__(self):
        self.top = None
        self.size = 0

    def lege_drauf(self, disc):
        if self.top == None:
            disc.setze_naechstes(None)
            self.top = disc
        elif disc.gib_wert() < self.top.gib_wert():
            disc.setze_naechstes(self.top)
            self.top = disc
        else:
            raise UngueltigerZug
        self.size += 1

    def nimm_herunter(self):
        if self.top == None:
            raise UngueltigerZug
        disc = self.top
        self.top = disc.gib_naechstes()
        self.size -= 1
        return disc

    def gib_oben(self):
        return self.top

    def hoehe(self):
        return self.size

    def ist_leer(self):
        return self.size == 0
