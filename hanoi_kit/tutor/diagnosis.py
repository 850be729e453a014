"""Ask the rules in the order of their precedence, and lead with the first answer."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from hanoi_kit.report import Finding
from hanoi_kit.submission import Submission, filenames
from hanoi_kit.trials.trial import in_words
from hanoi_kit.tutor import fallback, interface, loading, names, runaway, values
from hanoi_kit.tutor.case import Case, Rule
from hanoi_kit.tutor.lessons import Mistake

MISSING_FILE = Mistake("missing-file", "No file", "Keine Datei").lesson(
    "I looked for {file}, and for a file with that task in it. I found: {found}",
    "Ich habe {file} gesucht, oder eine Datei mit dieser Aufgabe. Gefunden habe ich: {found}",
    "Save your work as {file} in this folder.",
    "Speichere deine Lösung als {file} in diesem Ordner.",
)
_TOP_LEVEL_CODE = Mistake(
    "top-level-code", "Try-out code gets in the way", "Probiercode steht im Weg"
)
TOP_LEVEL_CODE = _TOP_LEVEL_CODE.lesson(
    "This line runs whenever the file is loaded, and I had to leave it: {what}. That costs no "
    "points.",
    "Diese Zeile läuft bei jedem Laden der Datei, und ich musste sie übergehen: {what}. Das kostet "
    "keine Punkte.",
    'Try-out code belongs under if __name__ == "__main__":',
    'Probiercode gehört unter if __name__ == "__main__":',
)
PARTLY_CHECKED = Mistake("partly-checked", "Slow", "Langsam").lesson(
    "{name} takes so many steps that I left out some of the largest cases. That costs no points.",
    "{name} braucht so viele Schritte, dass ich einige der größten Fälle ausgelassen habe. Das "
    "kostet keine Punkte.",
    "What does it work out again and again?",
    "Was wird da immer wieder neu berechnet?",
)

_LOADING = (
    loading.syntax_error,
    loading.uses_kit_solution,
    loading.import_crash,
    interface.wrong_interface,
    interface.not_implemented,
)
_PYTHON_SLIPS = (
    names.missing_self,
    names.broken_constructor,
    names.method_vs_attribute,
    values.shared_state,
    values.missing_return,
)
_LAST_RESORTS = (fallback.python_error, fallback.failed_swap, fallback.wrong_answer)
FORGIVEN = () if sys.flags.dev_mode else (Exception,)
"""A rule that trips over unusual code just declines. `python -X dev` shows why it tripped."""
_MOST_WARNINGS = 3


def diagnose(
    case: Case, structure: Sequence[Rule], symptoms: Sequence[Rule], tutoring: bool = True
) -> list[Finding]:
    """Return the lead diagnosis, further findings that are certain, and warnings.

    Without `tutoring` the lead says only what happened, and gives no advice.
    """
    if not case.mismatches:
        return _warnings(case)
    if tutoring:
        rules = (*_LOADING, *_PYTHON_SLIPS, *structure, runaway.first_runaway, *symptoms)
        lead = _first_answer(case, (*rules, *_LAST_RESORTS))
    else:
        lead = _first_answer(case, (*_LOADING, runaway.first_runaway))
    findings = [lead or fallback.plain(case)]
    loaded = findings[0].id not in ("syntax-error", "import-crash")
    for rule in (*(structure if tutoring else ()), runaway.any_runaway) if loaded else ():
        further = _first_answer(case, [rule])
        findings += [further] if further and further.id != findings[0].id else []
    if not tutoring:
        findings = [replace(finding, advice="") for finding in findings]
    return findings + (_warnings(case) if loaded else [])


def _first_answer(case: Case, rules: Sequence[Rule]) -> Finding | None:
    for rule in rules:
        try:
            if finding := rule(case):
                return finding
        except FORGIVEN:
            continue
    return None


def _warnings(case: Case) -> list[Finding]:
    findings = []
    for trouble in case.outcome.troubles[:_MOST_WARNINGS]:
        place = trouble.crash._replace(file=trouble.file, line=trouble.line)
        finding = case.finding(TOP_LEVEL_CODE, place, what=in_words(place))
        findings.append(finding)
    findings += [case.finding(PARTLY_CHECKED, None, name=part) for part in case.outcome.spared]
    return [replace(finding, severity="warning") for finding in findings]


def missing_file(task_id: str, submission: Submission) -> Finding:
    found = [*(file.path for file in submission.sources), *submission.other_files]
    return MISSING_FILE.finding(file=f"{task_id}.py", found=filenames.listing(found) or "-")
