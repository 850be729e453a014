def zustand(n, k):
    erg = []
    for d in range(n, 0, -1):
        zuege = (k + 2 ** (d - 1)) // 2 ** d
        richtung = 1 if (n - d) % 2 == 0 else 2
        erg.append(zuege * richtung % 3 + 1)
    return erg.reverse()
