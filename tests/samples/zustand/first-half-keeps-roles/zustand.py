def _pos(n, k, quelle, ziel, hilfe):
    if n < 1:
        return []
    grenze = pow(2, n - 1)
    if k >= grenze:
        return _pos(n - 1, k - grenze, hilfe, ziel, quelle) + [ziel]
    else:
        return _pos(n - 1, k, quelle, ziel, hilfe) + [quelle]

def zustand(n, k):
    return _pos(n, k, 1, 2, 3)
