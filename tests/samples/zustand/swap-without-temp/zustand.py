def zustand(n, k):
    a = 1; b = 2; c = 3
    res = [0] * n
    for i in range(n - 1, -1, -1):
        if k < 2 ** i:
            res[i] = a
            b = c
            c = b
        else:
            res[i] = b
            k = k - 2 ** i
            a = c
            c = a
    return res
