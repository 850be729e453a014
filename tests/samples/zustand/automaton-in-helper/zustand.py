from automat import Automat

def zustand(n: int, k: int, debug: bool = False) -> list[int]:
    m = Automat()
    return [m.lies(k >> i & 1) for i in range(n)[::-1]][::-1]
