// Points and comments, edited in place. The browser keeps them until `grade` has taken them in.

const { seed, tasks, students, words } = JSON.parse(document.getElementById("marks").textContent);
const FORMAT = 1;
const review = document.getElementById("review");
const toolbar = document.getElementById("toolbar");
const groupChoice = document.getElementById("group");
const tableRows = new Map(
  [...document.querySelectorAll("tbody tr")].map((row) => [Number(row.dataset.student), row]),
);
const numbers = new Intl.NumberFormat(document.documentElement.lang, {
  maximumFractionDigits: 4,
  useGrouping: false,
});
let isForgetful = false;

function parsePoints(text) {
  const typed = text.trim().replace(",", ".");
  return typed === "" ? null : /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : NaN;
}

/** One student's mark for one task. */
class Entry {
  constructor(student, task) {
    const [automatic, points, comment] = students[student].tasks[task];
    Object.assign(this, { student, task, automatic, view: null });
    this.graded = JSON.stringify([points, comment ?? ""]);
    // A key for each entry, so that two tabs do not overwrite each other.
    const place = [location.pathname, seed, students[student].id, tasks[task].id];
    this.key = `hanoi-kit review ${JSON.stringify(place)}`;
    this.load();
  }

  get value() {
    return JSON.stringify([parsePoints(this.points), this.comment.trim()]);
  }

  get isValid() {
    return (parsePoints(this.points) ?? 0) <= tasks[this.task].most;
  }

  get isPending() {
    return this.value !== this.graded;
  }

  get isUnsaved() {
    return this.value !== this.saved || !this.isValid;
  }

  get isFilled() {
    return Boolean(this.points.trim() || this.comment.trim());
  }

  load() {
    const [points, comment] = JSON.parse(this.graded);
    this.points = points === null ? "" : numbers.format(points);
    this.comment = comment;
    this.saved = this.graded;
    try {
      const kept = JSON.parse(localStorage.getItem(this.key));
      if (kept?.format !== FORMAT) return;
      // What was saved has had its turn once a regrade has changed this entry.
      if (kept.graded !== this.graded && kept.value === kept.saved) return;
      Object.assign(this, { points: kept.points, comment: kept.comment, saved: kept.saved });
    } catch {
      isForgetful = true;
    }
  }

  store() {
    const { points, comment, value, saved, graded } = this;
    try {
      const kept = { format: FORMAT, points, comment, value, saved, graded };
      localStorage.setItem(this.key, JSON.stringify(kept));
    } catch {
      isForgetful = true;
    }
  }

  attach(view) {
    this.view = view;
    entryOf.set(view, this);
    this.field("points").placeholder = this.automatic === null ? "?" : numbers.format(this.automatic);
    this.fill();
  }

  field(name) {
    return this.view.querySelector(`[name="${name}"]`);
  }

  /** Work without a mistake has no place in the review until it is edited. */
  ensureView() {
    if (this.view) return this.view;
    const view = review.querySelector("template").content.firstElementChild.cloneNode(true);
    const name = tableRows.get(this.student).querySelector("a").cloneNode(true);
    view.querySelector("h3").append(name, ` · ${tasks[this.task].id}`);
    view.dataset.student = this.student;
    const others = document.getElementById("other-changes");
    others.hidden = false;
    others.append(view);
    this.attach(view);
    return view;
  }

  fill() {
    for (const name of ["points", "comment"]) this.field(name).value = this[name];
    this.mark();
  }

  mark() {
    const problem = this.isValid ? "" : words.range.replace("#", numbers.format(tasks[this.task].most));
    this.field("points").setCustomValidity(problem);
    const cell = tableRows.get(this.student).querySelectorAll("[data-edit]")[this.task];
    this.cellText ??= cell.textContent;
    const points = this.isValid ? (parsePoints(this.points) ?? this.automatic) : null;
    const pending = points === null ? "?" : numbers.format(points);
    cell.textContent = this.isPending ? `→ ${pending}` : this.cellText;
    cell.classList.toggle("pending", this.isPending);
  }
}

const entryOf = new Map();
const entries = students.map((_, student) => tasks.map((_, task) => new Entry(student, task)));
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
  const parts = [isForgetful ? words.forgetful : ""];
  if (unsaved) parts.push(words.unsaved.replace("#", unsaved));
  else if (allEntries.some((entry) => entry.isPending)) parts.push(words.saved);
  document.getElementById("status").textContent = parts.join(" ").trim();
  toolbar.classList.toggle("unsaved", unsaved > 0);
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
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.download = chosenGroup() === null ? "overrides.csv" : `overrides-${chosenGroup()}.csv`;
  link.click();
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
  if (overwritten.length && !confirm(words.replace.replace("#", overwritten.length))) return;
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
document.getElementById("save").addEventListener("click", save);
groupChoice?.addEventListener("change", showGroup);
// After Back, the browser chooses the group again, but only once the page is shown.
window.addEventListener("pageshow", () => setTimeout(showGroup));
window.addEventListener("storage", ({ key }) => {
  const entry = allEntries.find((other) => other.key === key);
  if (!entry) return;
  entry.load();
  entry.ensureView();
  entry.fill();
  showStatus();
});
window.addEventListener("beforeunload", (event) => {
  if (allEntries.some((entry) => entry.isUnsaved)) event.preventDefault();
});
