from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, source, target, spare):
        if n == 1:
            print(f"Move disk 1 from {source} to {target}")
        else:
            self.hanoi(n - 1, source, spare, target)
            print(f"Move disk {n} from {source} to {target}")
            self.verschiebe_scheibe(source, target)
            self.hanoi(n - 1, spare, target, source)
