def suche(n, k, a, b, c, liste):
    if n == 0:
        return liste
    mitte = 2 ** (n - 1)
    if k < mitte:
        suche(n - 1, k, a, c, b, [a] + liste)
    else:
        suche(n - 1, k - mitte, c, b, a, [b] + liste)

def zustand(n, k):
    return suche(n, k, 1, 2, 3, [])
