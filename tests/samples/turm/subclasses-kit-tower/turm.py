import hanoi_kit


class Turm(hanoi_kit.Turm):
    def ist_leer(self):
        return self.hoehe() == 0
