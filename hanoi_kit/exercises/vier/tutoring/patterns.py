"""Ways to write it that are right, for the tutor to draw edits from. They give the task away."""

from hanoi_kit.exercises.hanoi.tutoring.patterns import METHODS

_PLAYING = """
class Hanoi4(Simulation):
    def hanoi4(self, m, a, b, c, d):
        def drei(zahl, von, nach, frei):
            if zahl > 0:
                drei(zahl - 1, von, frei, nach)
                self.verschiebe_scheibe(von, nach)
                drei(zahl - 1, frei, nach, von)
        if m == 0:
            return
        k = {parked}
        self.hanoi4(k, a, c, b, d)
        drei(m - k, a, b, d)
        self.hanoi4(k, c, b, a, d)
"""
PATTERNS = (
    """
def zugzahl(m):
    if m == 0:
        return 0
    return min(2 * zugzahl(k) + 2 ** (m - k) - 1 for k in range(m))
"""
    + _PLAYING.format(parked="min(range(m), key=lambda j: 2 * zugzahl(j) + 2 ** (m - j) - 1)")
    + METHODS,
    # These two are quick enough without a memo.
    """
def zugzahl(m):
    wenigste = [0]
    for j in range(1, m + 1):
        wenigste.append(min(2 * wenigste[i] + 2 ** (j - i) - 1 for i in range(max(j - 21, 0), j)))
    return wenigste[m]
"""
    + _PLAYING.format(parked="m - round((2 * m + 1) ** 0.5) + 1"),
)
