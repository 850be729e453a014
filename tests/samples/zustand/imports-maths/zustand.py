import maths


def zustand(n, k):
    stab = [0] * n
    von, nach, frei = 1, 2, 3
    for i in range(n - 1, -1, -1):
        haelfte = 2 ** i
        if k < haelfte:
            stab[i] = von
            nach, frei = frei, nach
        else:
            stab[i] = nach
            k -= haelfte
            von, frei = frei, von
    return stab
