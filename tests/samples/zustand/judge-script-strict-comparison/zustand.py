n, k = map(int, input().split())
von, nach, frei = 1, 2, 3
staebe = []
for i in range(n, 0, -1):
    mitte = 2 ** (i - 1)
    if k > mitte:
        staebe.append(nach)
        k -= mitte
        von, frei = frei, von
    else:
        staebe.append(von)
        nach, frei = frei, nach
for stab in reversed(staebe):
    print(stab)
