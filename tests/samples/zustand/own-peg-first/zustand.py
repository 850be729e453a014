def zustand(n, k, a=1, b=2, c=3):
    """Größte Scheibe bestimmen, Rest rekursiv."""
    if n == 0:
        return []
    oben, rest = divmod(k, 2 ** (n - 1))
    if oben:
        return [b] + zustand(n - 1, rest, c, b, a)
    return [a] + zustand(n - 1, rest, a, c, b)
