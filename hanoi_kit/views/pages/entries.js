// The points and comments that an instructor enters. The browser keeps them until `grade` has
// taken them in.

import { find, say } from "../web/dom.js";
import { areTexts, StoredRecord } from "../web/storage.js";

export const { seed, tasks, students, words } = JSON.parse(find("#marks").textContent);
/** The entry that each view in the review shows. */
export const entryOf = new Map();

const FORMAT = 1;
const tableRows = new Map(
  [...document.querySelectorAll("tbody tr")].map((row) => [Number(row.dataset.student), row]),
);
const numbers = new Intl.NumberFormat(document.documentElement.lang, {
  maximumFractionDigits: 4,
  useGrouping: false,
});

export function parsePoints(text) {
  const typed = text.trim().replace(",", ".");
  return typed === "" ? null : /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : NaN;
}

/** One student's mark for one task. */
export class Entry {
  /** `onChange` is called when another tab has changed it. */
  constructor(student, task, onChange) {
    const [automatic, points, comment] = students[student].tasks[task];
    Object.assign(this, { student, task, automatic, view: null, isUnreadable: false });
    this.points = points === null ? "" : numbers.format(points);
    this.comment = comment ?? "";
    this.graded = this.saved = JSON.stringify([points, this.comment]);
    // A key for each entry, so that two tabs do not overwrite each other.
    const place = [location.pathname, seed, students[student].id, tasks[task].id];
    this.stored = new StoredRecord({
      key: `hanoi-kit review ${JSON.stringify(place)}`,
      format: FORMAT,
      isSound: (kept) => areTexts(kept.points, kept.comment, kept.value, kept.saved, kept.graded),
      onChange: () => {
        this.load();
        this.ensureView();
        this.fill();
        onChange();
      },
    });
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
    const { record: kept, damaged } = this.stored.read();
    this.isUnreadable = Boolean(damaged);
    // What was saved has had its turn once a regrade has changed this entry.
    if (!kept || (kept.graded !== this.graded && kept.value === kept.saved)) return;
    Object.assign(this, { points: kept.points, comment: kept.comment, saved: kept.saved });
  }

  store() {
    const { points, comment, value, saved, graded } = this;
    this.stored.write({ points, comment, value, saved, graded });
    this.isUnreadable = false;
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
    const view = find("#review template").content.firstElementChild.cloneNode(true);
    const name = tableRows.get(this.student).querySelector("a").cloneNode(true);
    view.querySelector("h3").append(name, ` · ${tasks[this.task].id}`);
    view.dataset.student = this.student;
    const others = find("#other-changes");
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
    const problem = this.isValid ? "" : say(words.range, tasks[this.task]);
    this.field("points").setCustomValidity(problem);
    const cell = tableRows.get(this.student).querySelectorAll("[data-edit]")[this.task];
    this.cellText ??= cell.textContent;
    const points = this.isValid ? (parsePoints(this.points) ?? this.automatic) : null;
    const pending = points === null ? "?" : numbers.format(points);
    cell.textContent = this.isPending ? `→ ${pending}` : this.cellText;
    cell.classList.toggle("pending", this.isPending);
  }
}
