"""A required class or function is absent, cannot be called as stated, or is still a stub."""

import ast

from hanoi_kit.messages import Text
from hanoi_kit.report import Finding
from hanoi_kit.submission import Member
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import (
    INSTANCE_NAMES,
    body_of,
    closest,
    inside,
    is_placeholder,
    is_stub,
    last_named,
    name_of,
    parameters,
)
from hanoi_kit.tutor.lessons import Mistake

_FOUND_OTHER = Text(
    "I looked for {name} and found {found}.", "Ich habe {name} gesucht und {found} gefunden."
)
_WRONG_INTERFACE = Mistake(
    "wrong-interface", "A name or its parameters differ", "Name oder Parameter weichen ab"
)
MISSPELT = _WRONG_INTERFACE.lesson(
    *_FOUND_OTHER,
    "The name has to match exactly: capitals, underscores, and ae, oe, ue for umlauts.",
    "Der Name muss genau stimmen: Großbuchstaben, Unterstriche und ae, oe, ue statt Umlauten.",
)
CAMEL_CASE = _WRONG_INTERFACE.lesson(
    *_FOUND_OTHER,
    "That is the Java way to spell it. Python joins words with underscores.",
    "So schreibt man es in Java. Python verbindet Wörter mit Unterstrichen.",
)
ABSENT = _WRONG_INTERFACE.lesson(
    "I looked for {name} and did not find it.",
    "Ich habe {name} gesucht und nicht gefunden.",
    "Compare your file with the template. Has something been deleted or renamed?",
    "Vergleiche deine Datei mit der Vorlage. Wurde etwas gelöscht oder umbenannt?",
)
OUTSIDE_CLASS = _WRONG_INTERFACE.lesson(
    "{name} is there, but it is not a method of the class {owner}.",
    "{name} ist da, aber keine Methode der Klasse {owner}.",
    "A method stands one level deep inside its class, and its first parameter is self. How far is "
    "yours indented?",
    "Eine Methode steht eine Ebene tief in ihrer Klasse, und ihr erster Parameter ist self. Wie "
    "weit ist deine eingerückt?",
)
NOT_AT_TOP_LEVEL = _WRONG_INTERFACE.lesson(
    "{name} is there, but inside something else, where I cannot reach it.",
    "{name} ist da, steckt aber in etwas anderem, wo ich nicht herankomme.",
    "Where does its first line start in the template?",
    "Wo beginnt diese Zeile in der Vorlage?",
)
NO_BASE_CLASS = _WRONG_INTERFACE.lesson(
    "Your class {name} does not inherit from Simulation, so it has no towers.",
    "Deine Klasse {name} erbt nicht von Simulation und hat deshalb keine Türme.",
    "Compare this line with the template. Where does Python put what Java writes after extends?",
    "Vergleiche diese Zeile mit der Vorlage. Wo steht in Python, was in Java auf extends folgt?",
)
PARAMETERS = _WRONG_INTERFACE.lesson(
    "{name} cannot take the arguments that the task gives it.",
    "{name} kann die Argumente nicht annehmen, die es laut Aufgabe bekommt.",
    "The task names these: ({wanted}). Count yours; any further one needs a default value.",
    "Die Aufgabe nennt diese: ({wanted}). Zähl deine nach; jeder weitere Parameter braucht einen "
    "Standardwert.",
)
_NOT_IMPLEMENTED = Mistake("not-implemented", "Not written yet", "Noch nicht geschrieben")
STUB = _NOT_IMPLEMENTED.lesson(
    "{name} has not been written yet.",
    "{name} ist noch nicht geschrieben.",
    "Read its docstring, and start with the simplest case. What has to happen there?",
    "Lies den Docstring und fang mit dem einfachsten Fall an. Was muss da passieren?",
)
LEFTOVER_RAISE = _NOT_IMPLEMENTED.lesson(
    "{name} still reaches the line that says it is not written.",
    "{name} erreicht noch die Zeile, die sagt, dass hier etwas fehlt.",
    "That line only keeps the place for your code. Do you still need it?",
    "Diese Zeile hält nur den Platz für deinen Code frei. Brauchst du sie noch?",
)


def wrong_interface(case: Case) -> Finding | None:
    missing = [crash.text for crash in case.crashes if crash.kind == "missing"]
    for name in (case.part, *(member.name for member in case.members)):
        if name in missing:
            return _not_found(case, name)
    owner = case.code.owner
    if owner and not owner.bases and isinstance(case.first.trial, MovesTrial):
        return case.finding(NO_BASE_CLASS, owner.lineno, name=case.part)
    if any(crash.error == "TypeError" and "argument" in crash.text for crash in case.crashes):
        for member in case.members:
            function = case.code.function(member.name)
            if function and not _accepts(function, member) and not lacks_self(function, member):
                return case.finding(
                    PARAMETERS, function.lineno, name=member.name, wanted=member.signature
                )
    return None


def lacks_self(function: ast.FunctionDef, member: Member) -> bool:
    """Whether a method has just the stated parameters, without one for the object."""
    own = parameters(function)
    named_self = bool(own) and own[0] in INSTANCE_NAMES
    return bool(member.owner) and len(own) == len(member.parameters) and not named_self


def _accepts(function: ast.FunctionDef, member: Member) -> bool:
    static = any(name_of(decorator) == "staticmethod" for decorator in function.decorator_list)
    given = len(member.parameters) + (bool(member.owner) and not static)
    most = len(parameters(function))
    return most - len(function.args.defaults) <= given and (
        given <= most or bool(function.args.vararg)
    )


def _not_found(case: Case, name: str) -> Finding:
    tree = case.code.tree
    functions, classes = inside([tree], ast.FunctionDef), inside([tree], ast.ClassDef)
    member = next((m for m in case.members if m.name == name), case.members[-1])
    is_class = name == member.owner
    definitions: list[ast.FunctionDef | ast.ClassDef] = [*(classes if is_class else functions)]
    required = {n for member in case.interface for n in (member.owner, member.name)}
    others = [node for node in definitions if node.name not in required]
    similar = last_named(others, closest(name, map(name_of, others), cutoff=0.55) or "")

    if misplaced := last_named(definitions, name):
        lesson = OUTSIDE_CLASS if member.owner and not is_class else NOT_AT_TOP_LEVEL
        return case.finding(lesson, misplaced.lineno, name=name, owner=member.owner)
    if is_class and not classes and (free := last_named(functions, member.name)):
        return case.finding(OUTSIDE_CLASS, free.lineno, name=member.name, owner=name)
    if similar := similar or (others[0] if len(definitions) == len(others) == 1 else None):
        camel_case = similar.name[0].islower() and not similar.name.islower()
        lesson = CAMEL_CASE if camel_case else MISSPELT
        return case.finding(lesson, similar.lineno, name=name, found=similar.name)
    return case.finding(ABSENT, case.code.owner.lineno if case.code.owner else None, name=name)


def not_implemented(case: Case) -> Finding | None:
    for member in case.members:
        function = case.code.function(member.name)
        if function and is_stub(function):
            statement = body_of(function)[-1]
            # A constructor may rightly have nothing to do.
            if member.name != "__init__" or is_placeholder(statement):
                return case.finding(STUB, statement.lineno, name=member.name)
    for crash in case.crashes:
        if crash.error == "NotImplementedError":
            function = case.code.function_at(crash.line)
            lesson = STUB if function and is_stub(function) else LEFTOVER_RAISE
            return case.finding(lesson, crash, name=crash.function)
    return None
