def zustand(n, k):
    stab = [0] * n
    von, nach, frei = 1, 2, 3
    for i in range(n - 1, -1, -1):
        bit = bin(k)[2:].zfill(n)[n - 1 - i]
        if bit == "0":
            stab[i] = von
            nach, frei = frei, nach
        else:
            stab[i] = nach
            von, frei = frei, von
    return stab
