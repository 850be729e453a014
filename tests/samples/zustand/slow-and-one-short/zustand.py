def zustand(n, k):
    stab = [1 for i in range(n)]
    for zug in range(1, k):
        s = 0
        while zug % 2 == 0:
            zug //= 2
            s += 1
        if (n - s) % 2 == 1:
            stab[s] = stab[s] % 3 + 1
        else:
            stab[s] = (stab[s] + 1) % 3 + 1
    return stab
