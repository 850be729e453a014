start, ziel, frei = 1, 2, 3

def zustand(n, k):
    global start, ziel, frei
    wo = [None] * n
    while n > 0:
        n -= 1
        if k >= 2 ** n:
            k -= 2 ** n
            wo[n] = ziel
            start, frei = frei, start
        else:
            wo[n] = start
            ziel, frei = frei, ziel
    return wo
