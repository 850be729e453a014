"""Exercise 2: a linked stack that takes only smaller discs."""

from collections.abc import Callable
from random import Random

from hanoi_kit.exercises.turm import mistakes, playback, words
from hanoi_kit.exercises.turm.trials import TowerTrial, tower_trial
from hanoi_kit.grader.exercise import Check, Exercise
from hanoi_kit.submission import Member
from hanoi_kit.tracing.playback import Tracing
from hanoi_kit.trials.trial import Mismatch

_WALK_LENGTH = 14


def _walk(random: Random) -> str:
    """Legal moves of the same discs between three towers, which bring stale links to light."""
    stacks: dict[str, list[int]] = {"a": [4, 3, 2, 1], "b": [], "c": []}
    steps = [f"a+{disc}" for disc in stacks["a"]]
    moved = 0
    for _ in range(_WALK_LENGTH):
        legal = [
            (source, target)
            for source, here in stacks.items()
            for target, there in stacks.items()
            if here and (not there or here[-1] < there[-1])
        ]
        # The same disc twice in a row shows nothing new, but on a full tower no other can move.
        source, target = random.choice([m for m in legal if stacks[m[0]][-1] != moved] or legal)
        moved = stacks[source].pop()
        stacks[target].append(moved)
        steps.append(f"{source}>{target}")
    return " ".join([*steps, "a? b? c?"])


def _trials(random: Random) -> list[TowerTrial]:
    # Sizes stay small: a dummy head may stand for "larger than any disc" with 100.
    sizes = sorted(random.sample(range(1, 60), random.randint(9, 12)), reverse=True)
    tall = " ".join(f"a+{size}" for size in sizes)
    return [
        tower_trial("grow", "a+3 a+2 a+1"),
        tower_trial("stack", "a+3 a- a+5"),
        tower_trial("stack", "a+3 a+1 a- a+2 a- a-"),
        tower_trial("pair", "a+3 b+5 a?", pair=True),
        tower_trial("size-rule", "a+3 a+4 b+4"),
        tower_trial("size-rule", "a+3 a+3'"),
        tower_trial("size-rule", "a+10 a+2 a+3 a+1"),
        tower_trial("empty-rule", "a- a+3 a- a-"),
        tower_trial("stack", "a+3 a+2 a+1 a>b a>c b>c"),
        tower_trial("stack", "a+5 a+2 a- a+6 a+4 a?", looks=False),
        tower_trial("grow", f"{tall} a? a!", looks=False),
        tower_trial("stack", f"{tall} {'a- ' * len(sizes)} a?", looks=False),
        tower_trial("stack", _walk(random), looks=False),
    ]


def _fails(aspects: tuple[str, ...], needs: str) -> Callable[[Mismatch], bool]:
    """Fail on these aspects anywhere, and if a trial of the group `needs` breaks off."""
    return lambda miss: miss.aspect in aspects or (miss.group == needs and miss.fatal)


EXERCISE = Exercise(
    id="turm",
    title=words.TITLE,
    sheet=words.SHEET,
    contracts=words.CONTRACTS,
    interface=(
        Member("Turm", "__init__"),
        Member("Turm", "gib_oben", optional=True),
        Member("Turm", "ist_leer"),
        Member("Turm", "hoehe"),
        Member("Turm", "lege_drauf", ("element",)),
        Member("Turm", "nimm_herunter"),
    ),
    trials=_trials,
    checks=(
        Check("stack", words.STACK, 1, _fails(("stack", "result"), needs="grow")),
        Check("height", words.HEIGHT, 1, _fails(("height",), needs="grow")),
        Check("size-rule", words.SIZE_RULE, 1, _fails(("size-rule",), needs="size-rule")),
        Check("empty-rule", words.EMPTY_RULE, 1, _fails(("empty-rule",), needs="empty-rule")),
        Check("linked", words.LINKED, 1, _fails(("chain", "container", "private"), needs="grow")),
    ),
    hints=words.HINTS,
    structure_rules=(mistakes.list_backed, mistakes.private_access),
    symptom_rules=(mistakes.own_exception, mistakes.tower_mistake),
    replaces="Turm",
    tracing=Tracing(playback.trial, playback.play_back, usual_discs=3, most_discs=8),
)
