def zustand(n, k):
    # TODO
    pass
