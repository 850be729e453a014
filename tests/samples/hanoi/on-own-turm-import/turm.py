class Turm:
    pass  # noch nicht fertig
