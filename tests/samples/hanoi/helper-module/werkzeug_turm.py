def bewege(s, n, a, b, c):
    if n:
        bewege(s, n - 1, a, c, b)
        s.verschiebe_scheibe(a, b)
        bewege(s, n - 1, c, b, a)
