"""A `Turm` is shown as it grows, refuses two discs, hands one over and is emptied."""

from collections.abc import Sequence
from dataclasses import replace

from hanoi_kit.exercises.turm.trials import TowerTrial, tower_trial
from hanoi_kit.probe.protocol import Observation, Recording, Step
from hanoi_kit.tracing.playback import Playback, up_to_crash
from hanoi_kit.trials.scripts import as_python

_CHANGING = ("Turm", "lege_drauf", "nimm_herunter")


def trial(n: int) -> TowerTrial:
    grow = [f"a+{size}" for size in range(n, 0, -1)]
    return tower_trial("trace", " ".join([*grow, "a+2'", "a+1'", "a>b", *["a-"] * n]))


def play_back(
    trial: TowerTrial, observations: Sequence[Observation], recording: Recording, _passed: bool
) -> Playback:
    """The trial looks at the tower after every line. Only the looks that matter are kept."""
    mismatch = next(iter(trial.judge(observations)), None)
    last = mismatch.index if mismatch else len(trial.lines) - 1
    counts = [index for index, line in enumerate(trial.lines) if line.op.name == "hoehe"]
    tallest = max(counts, key=lambda index: len(trial.changes[index].after))
    highlights = (tallest, last) if mismatch else (tallest,)

    steps: list[Step] = []
    cut = recording.cut
    for index, scene in enumerate(_scenes(recording.steps)):
        if index > last:
            cut = ""
            break
        op = trial.lines[index].op
        acts = op.verb == "disc" or op.name in _CHANGING or scene[0].objects != scene[-1].objects
        if acts or (index in highlights and op.verb == "call"):
            steps += [scene[0]._replace(value=as_python(op)), *scene[1:]]
    right = Playback("Turm", "right", recording.calls, steps, cut, columns=_columns(steps))
    if mismatch is None:
        return right
    comparison = "\n".join(trial.explain(mismatch).moment) if observations else ""
    return replace(right, verdict="wrong", steps=up_to_crash(steps), comparison=comparison)


def _scenes(steps: Sequence[Step]) -> list[list[Step]]:
    """Split the steps into a list for each line of the script."""
    scenes: list[list[Step]] = []
    for step in steps:
        if step.kind == "op":
            scenes.append([step])
        elif scenes and step.kind not in ("move", "refused"):
            scenes[-1].append(step)
    return scenes


def _columns(steps: Sequence[Step]) -> list[list[str]]:
    """Give each disc a fixed place, so that only the arrows move and a sound chain runs right.

    The discs that a tower must refuse, f1 and f2, take turns in the first place.
    """
    names = dict.fromkeys(name for step in steps for name in step.objects)
    spares = [name for name in names if name.startswith("f")]
    others = sorted(name for name in names if name.startswith(("e", "x")))
    columns = [[name] for name in others]
    return [spares, *columns] if spares else columns
