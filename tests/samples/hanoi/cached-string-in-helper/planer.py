from functools import lru_cache

@lru_cache(maxsize=None)
def plan(n):
    if n == 0:
        return ""
    p = plan(n - 1)
    return p.translate(str.maketrans("zh", "hz")) + " qz " + p.translate(str.maketrans("qh", "hq"))
