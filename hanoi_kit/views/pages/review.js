// The review: go through wrong work, edit its marks in place, and save them as overrides.

import { download, find, say } from "../web/dom.js";
import { Entry, entryOf, parsePoints, students, tasks, words } from "./entries.js";

const review = find("#review");
const groupChoice = find("#group");
const entries = students.map((_, student) => tasks.map((_, task) => new Entry(student, task, showStatus)));
const allEntries = entries.flat();

function chosenGroup() {
  const group = groupChoice?.selectedOptions[0].dataset.group;
  return group === undefined ? null : JSON.parse(group);
}

function isInGroup(student) {
  return chosenGroup() === null || students[student].group === chosenGroup();
}

function showStatus() {
  const unsaved = allEntries.filter((entry) => entry.isUnsaved).length;
  const unreadable = allEntries.filter((entry) => entry.isUnreadable).length;
  const parts = [];
  if (allEntries.some((entry) => entry.stored.isForgetful)) parts.push(words.forgetful);
  if (unreadable) parts.push(say(words.unreadable, { count: unreadable }));
  if (unsaved) parts.push(say(words.unsaved, { count: unsaved }));
  else if (allEntries.some((entry) => entry.isPending)) parts.push(words.saved);
  find("#status").textContent = parts.join(" ");
  find("#toolbar").classList.toggle("unsaved", unsaved > 0);
}

function showGroup() {
  for (const element of document.querySelectorAll("[data-student]")) {
    element.classList.toggle("elsewhere", !isInGroup(element.dataset.student));
  }
  for (const group of review.querySelectorAll("details:not(#other-changes)")) {
    const count = shownWork(group).length;
    group.classList.toggle("elsewhere", count === 0);
    group.querySelector("summary .pill").textContent = `${count}×`;
  }
}

function shownWork(within) {
  return [...within.querySelectorAll(".work:not(.elsewhere)")];
}

function goTo(view, field) {
  view.closest("details").open = true;
  (field ? entryOf.get(view).field(field) : view).focus({ preventScroll: true });
  view.scrollIntoView({ block: "nearest" });
}

function step(distance, field) {
  const work = shownWork(review);
  const here = work.indexOf(document.activeElement.closest(".work"));
  const next = work[here < 0 ? 0 : here + distance];
  if (next) goTo(next, field);
}

function csvCell(text) {
  // A spreadsheet would take this for a formula, and a German one splits at semicolons.
  const safe = text.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
  return `"${safe.replaceAll('"', '""')}"`;
}

function save() {
  const own = allEntries.filter((entry) => isInGroup(entry.student));
  const invalid = own.find((entry) => !entry.isValid);
  if (invalid) {
    goTo(invalid.view, "points");
    invalid.field("points").reportValidity();
    return;
  }
  const lines = own
    .filter((entry) => entry.isFilled)
    .map((entry) => {
      const points = parsePoints(entry.points);
      // With its point, 4.0 beside the comment "5" is not taken for 4,5.
      const number = Number.isInteger(points) ? points.toFixed(1) : String(points ?? "");
      const cells = [students[entry.student].id, tasks[entry.task].id, number, entry.comment.trim()];
      return cells.map(csvCell).join(",");
    });
  const text = ["\ufeffid,task,points,comment", ...lines, ""].join("\r\n");
  download(chosenGroup() === null ? "overrides.csv" : `overrides-${chosenGroup()}.csv`, text, "text/csv");
  for (const entry of own.filter((entry) => entry.isUnsaved)) {
    entry.saved = entry.value;
    entry.store();
  }
  showStatus();
}

function applyToAll(form) {
  const chosen = shownWork(form.closest("details")).map((view) => entryOf.get(view));
  const given = [...new FormData(form)].filter(([, text]) => text.trim());
  const overwritten = chosen.filter((entry) =>
    given.some(([name, text]) => entry[name].trim() && entry[name] !== text),
  );
  if (overwritten.length && !confirm(say(words.replace, { count: overwritten.length }))) return;
  for (const entry of chosen) {
    Object.assign(entry, Object.fromEntries(given));
    entry.store();
    entry.fill();
  }
  showStatus();
}

for (const view of review.querySelectorAll(".work")) {
  entries[view.dataset.student][view.dataset.task].attach(view);
}
for (const entry of allEntries) {
  if (entry.isFilled || entry.isPending) entry.ensureView();
}
showStatus();

review.addEventListener("input", ({ target }) => {
  const entry = entryOf.get(target.closest(".work"));
  if (!entry) return;
  entry[target.name] = target.value;
  entry.store();
  entry.mark();
  showStatus();
});
review.addEventListener("submit", (event) => {
  event.preventDefault();
  applyToAll(event.target);
});
document.addEventListener("click", ({ target }) => {
  if (target.dataset.edit === undefined) return;
  const { student } = target.closest("[data-student]").dataset;
  goTo(entries[student][target.dataset.edit].ensureView(), "points");
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const view = target.closest(".work");
  if ((event.ctrlKey || event.metaKey) && key === "s") save();
  else if (event.ctrlKey || event.metaKey || event.altKey) return;
  else if (view && key === "Escape") view.focus();
  else if (view && key === "Enter" && target.name === "points") step(1, "points");
  else if (view === target && key === "Enter") goTo(view, "points");
  else if (target.matches("input:not([type=checkbox]), textarea, select")) return;
  else if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
  else return;
  event.preventDefault();
});
find("#save").addEventListener("click", save);
groupChoice?.addEventListener("change", showGroup);
// After Back, the browser chooses the group again, but only once the page is shown.
window.addEventListener("pageshow", () => setTimeout(showGroup));
window.addEventListener("beforeunload", (event) => {
  if (allEntries.some((entry) => entry.isUnsaved)) event.preventDefault();
});
