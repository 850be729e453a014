import math

def zustand(n, k):
    ergebnis = []
    for i in range(n):
        bewegt = (k + math.pow(2, i)) // math.pow(2, i + 1)
        if (n - i) % 2 == 0:
            bewegt = -bewegt
        ergebnis.append(bewegt % 3 + 1)
    return ergebnis
