from hanoi_kit import UngueltigerZug

class TurmLeer(UngueltigerZug):
    pass

class ZuGross(UngueltigerZug):
    pass
