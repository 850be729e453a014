import unittest
from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, A, C, B):
        m = self.verschiebe_scheibe
        if n == 1:
            m(A, C)
        elif n == 2:
            m(A, B); m(A, C); m(B, C)
        elif n == 3:
            m(A, C); m(A, B); m(C, B); m(A, C); m(B, A); m(B, C); m(A, C)
        else:
            self.hanoi(n - 1, A, B, C)
            m(A, C)
            self.hanoi(n - 1, B, C, A)

class HanoiTest(unittest.TestCase):
    def test_fuenf(self):
        h = Hanoi(5)
        h.hanoi(5, h.turm1, h.turm3, h.turm2)
        self.assertEqual(5, h.turm3.hoehe())

if __name__ == "__main__":
    unittest.main()
