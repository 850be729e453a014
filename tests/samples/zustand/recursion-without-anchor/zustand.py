def zustand(n, k, von=1, nach=2):
    frei = 6 - von - nach
    haelfte = 2 ** (n - 1)
    if k < haelfte:
        return zustand(n - 1, k, von, frei) + [von]
    return zustand(n - 1, k - haelfte, frei, nach) + [nach]
