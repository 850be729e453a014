def stab_von(scheibe, n, k, q=1, z=2, h=3):
    halb = 1 << (n - 1)
    if scheibe == n:
        return q if k <= halb - 1 else z
    if k < halb:
        return stab_von(scheibe, n - 1, k, q, h, z)
    return stab_von(scheibe, n - 1, k - halb, h, z, q)

def zustand(n, k):
    liste = list(map(lambda s: stab_von(s, n, k), range(1, n + 1)))
    for x in liste:
        print(x)
    return liste

assert zustand(3, 7) == [2, 2, 2]
