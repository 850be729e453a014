def zustand(n: int, k: int) -> list[int]:
    peg = [0] * n
    for move in range(1, k + 1):
        d = (move & -move).bit_length() - 1
        peg[d] = (peg[d] + (1 if (n - d) % 2 else 2)) % 3
    return [p + 1 for p in peg]
