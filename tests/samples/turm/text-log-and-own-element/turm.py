from element import Element
from hanoi_kit import UngueltigerZug

class Turm:
    def __init__(self):
        self.top = None
        self.log = []  # only messages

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
        disc = self.top
        try:
            self.top = disc.gib_naechstes()
        except AttributeError:
            raise UngueltigerZug("nothing to take") from None
        self.log.append(f"took {disc.gib_wert()}")
        return disc
