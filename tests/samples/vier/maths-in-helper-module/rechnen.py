def zugzahl(n: int) -> int:
    # Differenzen: 1, 2, 2, 4, 4, 4, ...
    summe, stufe = 0, 0
    while n > 0:
        wie_oft = min(n, stufe + 1)
        summe += wie_oft << stufe
        n -= wie_oft
        stufe += 1
    return summe

def teilung(n: int) -> int:
    return min(range(n), key=lambda k: 2 * zugzahl(k) + 2 ** (n - k))
