from collections import deque

def zustand(n, k):
    """Wie in Aufgabe 3 nach rechts, am Ende 2 und 3 tauschen."""
    d = deque()
    q, z, h = "ACB"
    while len(d) < n:
        b, k = divmod(k, int(2 ** (n - len(d)) / 2))
        d.appendleft(z if b else q)
        q, z, h = (h, z, q) if b else (q, h, z)
    return [{"A": 1, "C": 2, "B": 3}[x] for x in d]
