from hanoi_kit import Simulation

class Hanoi(Simulation):
    gesamt = 0
    protokoll = []

    # @Override
    def verschiebe_scheibe(self, a, b):
        b.lege_drauf(a.nimm_herunter())
        Hanoi.gesamt += 1
        Hanoi.protokoll.append(Hanoi.gesamt)
        self.zeige_tuerme()

    def hanoi(self, n, quelle, ziel, hilfe, tiefe=0):
        print("│ " * tiefe + f"hanoi({n})")
        n -= 1
        if n: self.hanoi(n, quelle, hilfe, ziel, tiefe + 1)
        self.verschiebe_scheibe(quelle, ziel)
        if n: self.hanoi(n, hilfe, ziel, quelle, tiefe + 1)
