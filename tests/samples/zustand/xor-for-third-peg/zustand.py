def zustand(n, k):
    stab = [0] * n
    von, nach = 1, 2
    for i in range(n - 1, -1, -1):
        haelfte = 2 ** i
        if k < haelfte:
            stab[i] = von
            nach ^= von
        else:
            stab[i] = nach
            k -= haelfte
            von ^= nach
    return stab
