from math import floor, pow

def zustand(scheiben, schritte):
    return [int(floor(schritte / pow(2, d) + 0.5) * pow(-1, scheiben - d) % 3) + 1
            for d in range(1, scheiben + 1)]
