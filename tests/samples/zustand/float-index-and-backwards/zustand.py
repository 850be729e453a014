def zustand(n, k):
    out = []
    for d in range(n, 0, -1):
        order = [1, 2, 3] if (n - d) % 2 == 0 else [1, 3, 2]
        moves = (k + 2 ** (d - 1)) / 2 ** d
        out.append(order[moves % 3])
    return out
