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
        if self.top is not None:
            if disc.gib_wert() >= self.top.gib_wert():
                raise UngueltigerZug("too big")
            disc.setze_naechstes(self.top)
        self.top = disc

    def nimm_herunter(self):
        if self.top is None:
            raise UngueltigerZug("empty")
        disc, self.top = self.top, self.top.gib_naechstes()
        return disc
