from hanoi_kit import Simulation
from turm import Turm

class Loeser:
    def hanoi(this, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> bool:
        if n == 0:
            return True
        return (this.hanoi(n - 1, quelle, hilfe, ziel)
                and this.verschiebe_scheibe(quelle, ziel) is None
                and this.hanoi(n - 1, hilfe, ziel, quelle))

class Hanoi(Loeser, Simulation):
    pass
