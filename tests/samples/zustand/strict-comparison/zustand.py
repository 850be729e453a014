def zustand(anzahl, zuege):
    rollen = [1, 2, 3]
    antwort = []
    for s in reversed(range(anzahl)):
        q, z, h = rollen
        if zuege > 2 ** s:
            zuege -= 2 ** s
            antwort.insert(0, z)
            rollen = [h, z, q]
        else:
            antwort.insert(0, q)
            rollen = [q, h, z]
    return antwort
