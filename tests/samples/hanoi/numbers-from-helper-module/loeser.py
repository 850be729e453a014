def zuege(n, von="A", nach="C", frei="B"):
    if n == 0:
        return []
    return zuege(n - 1, von, frei, nach) + [von + nach] + zuege(n - 1, frei, nach, von)
