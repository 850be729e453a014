"""The Towers of Hanoi as objects: what students import."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036 (school computers can be years behind)
    sys.exit("hanoi-kit needs Python 3.10 or newer. / hanoi-kit braucht mindestens Python 3.10.")

if sys.platform == "linux" or sys.platform == "darwin":
    import resource

    # Under `ulimit -f`, Python would store half of a module's byte code, and fail on it ever after.
    if resource.getrlimit(resource.RLIMIT_FSIZE)[0] != resource.RLIM_INFINITY:
        sys.dont_write_bytecode = True

from hanoi_kit.element import Element
from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.simulation import Simulation
from hanoi_kit.turm import Turm

__all__ = ["Element", "Simulation", "Turm", "UngueltigerZug"]
__version__ = "0.2.0"
