class Element:
    def __init__(self, wert):
        self.__lies = lambda: wert  # so gut wie final

    def gib_wert(self):
        return self.__lies()

    def gib_naechstes(self):
        return getattr(self, "_danach", None)

    def setze_naechstes(self, danach):
        if danach is not None and not isinstance(danach, Element):
            raise TypeError("Element erwartet")
        self._danach = danach
