def zustand(n, k):
    erg = []
    for d in range(1, n + 1):
        zuege = 0
        for m in range(2 ** (d - 1), k + 1, 2 ** d):
            zuege += 1
        richtung = 1 if (n - d) % 2 == 0 else 2
        erg.append(zuege * richtung % 3 + 1)
    return erg
