"""Der Zustand nach k Zügen."""


def zustand(n: int, k: int) -> list[int]:
    """Gib eine Liste mit dem Stab (1, 2 oder 3) jeder Scheibe nach k Zügen
    zurück, die kleinste Scheibe zuerst. Die n Scheiben wandern mit den
    wenigsten Zügen von Stab 1 zu Stab 2, dabei gilt 2 <= n <= 31 und
    0 < k < 2**n. Alle k Züge nachzuspielen ist zu langsam.
    """
    # TODO: Ersetze die nächste Zeile durch deinen Code.
    raise NotImplementedError


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import lies_zahlen, probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        zahlen = lies_zahlen(2)  # Im Wettbewerb n und k, sonst leer.
        if zahlen:
            for stab in zustand(zahlen[0], zahlen[1]):
                print(stab)
        else:
            vergleiche(zustand(2, 1), [3, 1])
            vergleiche(zustand(3, 5), [1, 3, 2])
