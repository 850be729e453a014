def zustand(n, k):
    where = {}
    a, b = 1, 2
    for disc in range(n, 0, -1):
        if k & (1 << disc - 1):
            where[disc] = b
            a = 6 - a - b
        else:
            where[disc] = a
            b = 6 - a - b
    return list(where.values())

print(zustand(3, 7))  # [2, 2, 2] stimmt
