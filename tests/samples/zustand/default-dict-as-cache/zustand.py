def zustand(n, k, gemerkt={}):
    if (n, k) not in gemerkt:
        gemerkt[n, k] = [int("132"[(k + 2**i) // 2**(i + 1) * (-1) ** (n - i) % 3]) for i in range(n)]
    return list(gemerkt[n, k])

n, k = map(int, input().split())
print(*zustand(n, k), sep="\n")
