"""Ways to write it that are right, for the tutor to draw edits from. They give the task away."""

PATTERNS = (
    """
class Element:
    def __init__(self, w):
        self._w = w
        self._weiter = None
    def gib_wert(self):
        return self._w
    def gib_naechstes(self):
        return self._weiter
    def setze_naechstes(self, e):
        self._weiter = e
""",
)
