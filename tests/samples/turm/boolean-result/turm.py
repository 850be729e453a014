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

    def lege_drauf(self, disc) -> bool:
        """Returns True on success."""
        if self.top and disc.gib_wert() >= self.top.gib_wert():
            return False
        disc.setze_naechstes(self.top)
        self.top = disc
        return True

    def nimm_herunter(self):
        if self.top is None:
            raise UngueltigerZug("no disc left")
        disc = self.top
        self.top = disc.gib_naechstes()
        return disc
