def zustand(scheiben, k, namen=[1, 2, 3]):
    stab = [0] * scheiben
    von, nach, frei = namen
    for i in range(scheiben - 1, -1, -1):
        haelfte = 2 ** i
        if k < haelfte:
            stab[i] = von
            nach, frei = frei, nach
        else:
            stab[i] = nach
            k -= haelfte
            von, frei = frei, von
    return stab
