LINKS, MITTE, RECHTS = range(3)

def fuelle(arr, i, k, a, b, c):
    if i < 0:
        return
    if k >> i & 1:
        arr[i] = b
        fuelle(arr, i - 1, k, c, b, a)
    else:
        arr[i] = a
        fuelle(arr, i - 1, k, a, c, b)

def zustand(n, k):
    arr = [0] * n
    fuelle(arr, n - 1, k, LINKS, MITTE, RECHTS)
    return arr
