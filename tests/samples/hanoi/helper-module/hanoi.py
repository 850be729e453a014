from hanoi_kit import Simulation
from werkzeug_turm import bewege


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        bewege(self, n, quelle, ziel, hilfe)
