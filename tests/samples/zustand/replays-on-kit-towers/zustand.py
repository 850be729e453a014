from hanoi_kit import Simulation

class Fertig(Exception):
    pass

def zustand(n, k):
    sim = Simulation(n)
    t = [None, sim.turm1, sim.turm2, sim.turm3]
    pos = [1] * n
    def spiele(m, a, b, c):
        nonlocal k
        if m == 0:
            return
        spiele(m - 1, a, c, b)
        sim.verschiebe_scheibe(t[a], t[b])
        pos[m - 1] = b
        k -= 1
        if k == 0:
            raise Fertig()
        spiele(m - 1, c, b, a)
    try:
        spiele(n, 1, 2, 3)
    except Fertig:
        return pos
