def pos(n, k, a, b, c):
    if n == 0:
        return []
    mid = 2 ** n / 2
    if k < mid:
        return pos(n - 1, k, a, c, b) + [a]
    return pos(n - 1, k - mid, c, b, a) + [b]


def zustand(n, k):
    return pos(n, k, 1, 2, 3)
