from hanoi_kit import Simulation


def plane(n, a, b, c, plan):
    if n > 0:
        plane(n - 1, a, c, b, plan)
        plan.append((a, b))
        plane(n - 1, c, b, a, plan)
    return plan


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        for a, b in plane(n, quelle, ziel, self.turm2, []):
            self.verschiebe_scheibe(a, b)
