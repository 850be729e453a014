"""The words that several views share."""

from hanoi_kit.messages import Text

PLACE = Text("{file}, line {line}")
AT_LINE = Text("line {line}")
ALL_DONE = Text("Everything is right. Well done!")
MARKED_ELSEWHERE = Text("The mark comes from your teacher.")
VISIBLE_DONE = Text("All that can be checked here is right. Your teacher has further checks.")

PASSED = Text("Passed")
NOT_PASSED = Text("Not passed")
OUTCOMES = {
    "full": Text("solved"),
    "partial": Text("partly solved"),
    "none": Text("no points"),
    "missing": Text("not attempted"),
    "error": Text("not graded"),
}
BY_MARKING = {"checks": Text("By checks"), "rubric": Text("By rubric")}
FOR_THE_SCRIPT = {
    "unsaved": Text("Not saved yet: {count}"),
    "saved": Text("Saved. It counts once you grade with --overrides and that file."),
    "stored": Text("Saved."),
    "nothing": Text("There is no new decision to save."),
    "passed": PASSED,
    "notPassed": NOT_PASSED,
    "noMark": Text("No mark yet"),
    "forgetful": Text("This browser keeps nothing, so save before you leave."),
    "unreadable": Text("Entries in this browser that cannot be read, and are left out: {count}."),
    "range": Text("Points go from 0 to {most}."),
    "replace": Text("This replaces what you entered earlier. Entries: {count}"),
}
