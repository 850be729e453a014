"""Ways to write it that are right, for the tutor to draw edits from. They give the task away."""

PATTERNS = (
    """
def zustand(n, k):
    a, b, c = 1, 2, 3
    orte = []
    for i in range(n, 0, -1):
        halb = 2 ** (i - 1)
        if k < halb:
            orte.append(a)
            b, c = c, b
        else:
            orte.append(b)
            k -= halb
            a, c = c, a
    return orte[::-1]
""",
    """
def zustand(n, k):
    a, b, c = 1, 2, 3
    orte = [0] * n
    for i in range(n - 1, -1, -1):
        halb = 2 ** i
        if k >= halb:
            orte[i] = b
            k -= halb
            a, c = c, a
        else:
            orte[i] = a
            b, c = c, b
    return orte
""",
    """
def zustand(n, k, a=1, b=2, c=3):
    if n == 0:
        return []
    halb = 2 ** (n - 1)
    if k < halb:
        return zustand(n - 1, k, a, c, b) + [a]
    return zustand(n - 1, k - halb, c, b, a) + [b]
""",
)
