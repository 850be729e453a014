def zustand(n, k):
    feld = []  # int[] feld
    for i in range(0, n):
        z = (k + 2 ** i) // 2 ** (i + 1)
        feld[i] = (z if (n - i) % 2 else 2 * z) % 3 + 1
    return feld
