class Main:
    @staticmethod
    def zustand(n, k):
        erg = [0] * n
        for i in range(n):
            zuege = (k + (1 << i)) >> (i + 1)
            erg[i] = zuege * (1 if (n - i) % 2 else 2) % 3 + 1
        return erg
