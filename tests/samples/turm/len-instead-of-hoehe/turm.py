from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self.top = None

    def __len__(self):
        n, node = 0, self.top
        while node:
            n, node = n + 1, node.gib_naechstes()
        return n

    def ist_leer(self):
        return len(self) == 0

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
