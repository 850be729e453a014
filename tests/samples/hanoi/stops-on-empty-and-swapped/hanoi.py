from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, frm, to, via):
        if frm.ist_leer():  # nothing left to do
            return
        self.hanoi(n - 1, frm, via, to)
        self.verschiebe_scheibe(to, frm)
        self.hanoi(n - 1, via, to, frm)
