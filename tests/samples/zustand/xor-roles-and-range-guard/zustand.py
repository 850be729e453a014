def zustand(n, k):
    if not (2 <= n <= 31 and 0 < k < 2 ** n):
        raise ValueError("außerhalb der Aufgabenstellung")
    a, b, erg = 1, 2, ()
    for ziffer in bin(k)[2:].zfill(n):
        if ziffer == "0":
            erg, b = (a,) + erg, a ^ b
        else:
            erg, a = (b,) + erg, a ^ b
    return erg
