KREIS = {0: (1, 3, 2), 1: (1, 2, 3)}

def wie_oft(scheibe, k):
    return (k + 2 ** (scheibe - 1)) // 2 ** scheibe

def zustand(n, k):
    return [KREIS[(n - s) % 2][wie_oft(s, k) % 3] for s in range(1, n + 1)]
