from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(anzahl, start, ende, ablage):
        if anzahl > 0:
            this.hanoi(anzahl - 1, start, ablage, ende)
            this.verschiebe_scheibe(start, ende)
            this.hanoi(anzahl - 1, ablage, ende, start)
