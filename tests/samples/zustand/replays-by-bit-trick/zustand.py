def zustand(n, k):
    erg = [1] * n
    for m in range(1, k + 1):
        d = (m & -m).bit_length()
        schritt = 1 if (n - d) % 2 == 0 else 2
        erg[d - 1] = (erg[d - 1] - 1 + schritt) % 3 + 1
    return erg
