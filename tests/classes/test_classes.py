import pytest

from hanoi_kit import Element, Simulation, Turm, UngueltigerZug
from hanoi_kit.messages import use_language
from hanoi_kit.picture import draw_pegs
from hanoi_kit.turm import werte


def tower(*sizes):
    turm = Turm()
    for size in sizes:
        turm.lege_drauf(Element(size))
    return turm


def test_a_tower_is_a_chain_from_its_top():
    turm = tower(3, 2)
    assert turm.gib_oben().gib_naechstes().gib_wert() == 3
    assert (turm.hoehe(), turm.ist_leer()) == (2, False)
    assert turm.nimm_herunter().gib_naechstes() is None
    assert werte(turm) == [3]


@pytest.mark.parametrize("size", [2, 3])
def test_a_disc_that_does_not_fit_changes_nothing(size):
    turm, disc = tower(3, 2), Element(size)
    with pytest.raises(UngueltigerZug, match=f"Disc {size} cannot go on disc 2"):
        turm.lege_drauf(disc)
    assert werte(turm) == [3, 2]
    assert disc.gib_naechstes() is None


def test_a_refused_move_loses_no_disc():
    game = Simulation(2)
    game.verschiebe_scheibe(game.turm1, game.turm2)
    for source, target in [(1, 2), (3, 1), (1, 1)]:
        with pytest.raises(UngueltigerZug):
            game.verschiebe_scheibe(getattr(game, f"turm{source}"), getattr(game, f"turm{target}"))
    assert [werte(game.turm1), werte(game.turm2), werte(game.turm3)] == [[2], [1], []]


def test_printing_shows_something_useful():
    assert str(Element(3)) == "Element(3)"
    assert str(tower(3, 1)) == "Turm [3, 1]"
    assert str(Simulation(2, 4).turm4) == "Turm 4 []"


def test_a_subclass_may_build_its_own_towers_and_choose_its_own_names(capsys):
    class Own(Simulation):
        def __init__(self):
            self.turm1, self.turm2, self.turm3 = tower(1), Turm(), Turm()
            self._zuege, self._tuerme = [], None

    game = Own()
    game.zeige_jeden_zug()
    game.verschiebe_scheibe(game.turm1, game.turm2)
    assert "Move 1: disc 1 from tower 1 to tower 2" in capsys.readouterr().out
    assert game._zuege == []


@pytest.mark.parametrize(
    ("mistake", "error", "sentence"),
    [
        (lambda: Turm().lege_drauf(3), TypeError, "needs an Element"),
        (lambda: Element(1).setze_naechstes(2), TypeError, "needs an Element or None"),
        (lambda: Element("3"), TypeError, "is a number"),
        (lambda: Simulation(0), ValueError, "from 1 to"),
        (lambda: Simulation("3"), ValueError, "whole number"),
        (lambda: Simulation(3, 5), ValueError, "3 or 4 towers"),
        (lambda: Simulation(3).verschiebe_scheibe(1, 3), TypeError, "needs two towers"),
    ],
)
def test_wrong_arguments_get_a_sentence(mistake, error, sentence):
    with pytest.raises(error, match=sentence):
        mistake()


def test_the_rules_speak_german_too():
    use_language("de")
    with pytest.raises(UngueltigerZug, match="Der Turm ist leer"):
        Turm().nimm_herunter()


def test_a_demo_shows_a_numbered_snapshot_after_every_move(capsys):
    game = Simulation(2)
    game.zeige_jeden_zug()
    game.verschiebe_scheibe(game.turm1, game.turm3)
    assert capsys.readouterr().out.endswith(
        "Move 1: disc 1 from tower 1 to tower 3\n"
        "  |     |     |\n"
        "  |     |     |\n"
        "[=2=]   |    [1]\n"
        "----- ----- -----\n"
        "  1     2     3\n\n"
    )


@pytest.mark.parametrize("width", [8, 14, 20, 40, 79])
@pytest.mark.parametrize("discs", [1, 3, 9, 10, 20, 64])
@pytest.mark.parametrize("pegs", [3, 4, 8])
def test_the_picture_is_ascii_and_fits(width, discs, pegs):
    picture = draw_pegs([range(discs, 1, -1), [1], *[[]] * (pegs - 2)], width)
    assert picture.isascii()
    assert max(map(len, picture.splitlines())) <= width
    assert str(discs) in picture
