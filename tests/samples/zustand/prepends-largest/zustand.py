def pos(n, k, a, b, c):
    if n == 0:
        return []
    mid = 2 ** (n - 1)
    if k < mid:
        return [a] + pos(n - 1, k, a, c, b)
    return [b] + pos(n - 1, k - mid, c, b, a)


def zustand(n, k):
    return pos(n, k, 1, 2, 3)
