def zustand(n, k):
    erg = []
    for i in range(n):
        schritt = (n - i) % 2 == 1 ? 1 : 2
        erg.append(((k + 2**i) // 2**(i+1) * schritt) % 3 + 1)
    return erg
