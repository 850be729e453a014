import hanoi_kit as hk

class Element(hk.Element):
    def __str__(self):
        return "[" + str(self.gib_wert()) + "]"
