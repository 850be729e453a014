def compare_to(a, b):
    """negativ, wenn a kleiner als b ist (wie in Java)"""
    return a.gib_wert() - b.gib_wert()
