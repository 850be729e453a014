from abc import ABC, abstractmethod
import math
from hanoi_kit import Element, UngueltigerZug

class IStapel(ABC):
    @abstractmethod
    def lege_drauf(self, e):
        pass

    @abstractmethod
    def nimm_herunter(self):
        raise NotImplementedError

class Turm(IStapel):
    def __init__(self):
        self.__kopf = Element(math.inf)  # Dummy vor der obersten Scheibe

    def gib_oben(self):
        return self.__kopf.gib_naechstes()

    def ist_leer(self):
        return self.gib_oben() is None

    def hoehe(self):
        n, e = -1, self.__kopf
        while e:
            n, e = n + 1, e.gib_naechstes()
        return n

    def lege_drauf(self, e):
        if not self.ist_leer() and e.gib_wert() - self.gib_oben().gib_wert() > -1:
            raise UngueltigerZug()
        e.setze_naechstes(self.gib_oben())
        self.__kopf.setze_naechstes(e)

    def nimm_herunter(self):
        if (e := self.gib_oben()) is None:
            raise UngueltigerZug
        self.__kopf.setze_naechstes(e.gib_naechstes())
        return e
