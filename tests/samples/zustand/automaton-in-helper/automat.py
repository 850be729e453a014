class Automat:
    rollen = (1, 2, 3)

    def lies(self, bit):
        q, z, h = self.rollen
        self.rollen = (h, z, q) if bit else (q, h, z)
        return z if bit else q
