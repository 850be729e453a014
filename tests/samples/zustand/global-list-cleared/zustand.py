POS = []

def gehe(n, k, a, b, c):
    if n == 0:
        return
    if k < 2 ** (n - 1):
        gehe(n - 1, k, a, c, b)
        POS.append(a)
    else:
        gehe(n - 1, k - 2 ** (n - 1), c, b, a)
        POS.append(b)

def zustand(n, k):
    POS.clear()
    gehe(n, k, 1, 2, 3)
    return POS[:]
