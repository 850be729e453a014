def zustand(n, k):
    lage = [1] * n
    von, nach, frei = 1, 2, 3
    i = n - 1
    while i >= 0:
        if k >= 2 ** i:
            lage[i] = nach
            k -= 2 ** i
            von, frei = frei, von
            i -= 1
        else:
            lage[i] = von
            nach, frei = frei, nach
    return lage
