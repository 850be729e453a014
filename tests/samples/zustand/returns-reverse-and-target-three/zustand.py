def zustand(n, k):
    src, dst, aux = 1, 3, 2
    pegs = []
    for bit in format(k, f"0{n}b"):
        if bit == "1":
            pegs.append(dst)
            src, aux = aux, src
        else:
            pegs.append(src)
            dst, aux = aux, dst
    return pegs.reverse()
