from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, start, goal, temp):
        if n > 1:
            self.hanoi(n - 1, start, temp, goal)
            self.verschiebe_scheibe(start, goal)
            self.hanoi(n - 1, temp, goal, start)
        else:
            self.verschiebe_scheibe(start, temp)
            self.verschiebe_scheibe(temp, goal)
