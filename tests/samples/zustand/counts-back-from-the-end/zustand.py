def zustand(n, k):
    # zweite Haelfte = erste Haelfte rueckwaerts, mit Start und Ziel vertauscht
    def f(n, k, a, b):
        if k == 0:
            return [a] * n
        if 2 * k >= 2 ** n:
            return f(n, 2 ** n - 1 - k, b, a)
        return f(n - 1, k, a, 6 - a - b) + [a]
    return f(n, k, 1, 2)

if __name__ == '__main__':
    print("\n".join(str(p) for p in zustand(*[int(x) for x in input().split()])))
