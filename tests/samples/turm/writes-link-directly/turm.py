from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self.top = None

    def gib_oben(self):
        return self.top

    def ist_leer(self):
        return self.top is None

    def hoehe(self):
        def depth(node):
            return 0 if node is None else 1 + depth(node.gib_naechstes())
        return depth(self.top)

    def lege_drauf(self, disc):
        limit = float("inf") if self.top is None else self.top.gib_wert()
        if disc.gib_wert() >= limit:
            raise UngueltigerZug("disc too large")
        disc.setze_naechstes(self.top)
        self.top = disc

    def nimm_herunter(self):
        if self.top is None:
            raise UngueltigerZug("tower is empty")
        disc = self.top
        self.top = disc.gib_naechstes()
        disc._naechstes = None  # clean up
        return disc
