from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self.top = None

    def hoehe(self):
        count = 0
        current = self.top
        while current != None:
            count += 1
            current.gib_naechstes()
        return count

    def ist_leer(self):
        return self.top == None

    def gib_oben(self):
        return self.top

    def lege_drauf(self, disc):
        limit = float("inf") if self.top is None else self.top.gib_wert()
        if disc.gib_wert() >= limit:
            raise UngueltigerZug("disc too large")
        disc.setze_naechstes(self.top)
        self.top = disc

    def nimm_herunter(self):
        if self.top is None:
            raise UngueltigerZug("no disc left")
        disc = self.top
        self.top = disc.gib_naechstes()
        return disc
