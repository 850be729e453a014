// A student's file, kept in the browser. No text is ever replaced without keeping it.

import { areTexts, StoredRecord } from "../../views/web/storage.js";
import { course } from "./assets.js";

const FORMAT = 1;
const MOST_EARLIER = 8;

function isSound({ text, points, earlier }) {
  const isVersion = (version) => areTexts(version?.text) && Number.isFinite(version.time);
  return areTexts(text) && Number.isFinite(points) && Array.isArray(earlier) && earlier.every(isVersion);
}

export class StoredFile extends EventTarget {
  wasDamaged = false;
  #stored;

  constructor(task) {
    super();
    Object.assign(this, { task, text: task.template, points: 0, passed: false, earlier: [] });
    this.name = `${task.id}.py`;
    // On file://, all pages share one store, so the key names the course.
    const key = `hanoi-kit workbench ${course.id} ${task.id}`;
    const onChange = () => this.#load() && this.dispatchEvent(new Event("replaced"));
    this.#stored = new StoredRecord({ key, format: FORMAT, isSound, onChange });
    this.#load();
  }

  get isForgetful() {
    return this.#stored.isForgetful;
  }

  /** Take over what is new in the browser's store, and tell whether there was anything. */
  #load() {
    const { record, damaged } = this.#stored.read();
    if (record) {
      const { text, points, passed, earlier } = record;
      Object.assign(this, { text, points, passed, earlier });
    } else if (damaged) {
      this.wasDamaged = true;
      this.#keep(damaged.replaceAll("\\n", "\n")); // So that the code in it can be made out.
      this.#store();
    }
    return Boolean(record ?? damaged);
  }

  #store() {
    const { text, points, passed, earlier } = this;
    this.#stored.write({ text, points, passed, earlier });
  }

  update(changes) {
    const own = { text: this.text, ...changes };
    // A tab in the background may have missed the other's event.
    if (this.#load() && this.text !== own.text) {
      this.#keep(this.text);
      this.dispatchEvent(new Event("conflict"));
    }
    Object.assign(this, own);
    this.#store();
    this.dispatchEvent(new Event("updated"));
  }

  replace(text) {
    if (text === this.text) return;
    this.#keep(this.text);
    this.update({ text, points: 0, passed: false });
    this.dispatchEvent(new Event("replaced"));
  }

  #keep(text) {
    const others = this.earlier.filter((version) => version.text !== text);
    if (text !== this.task.template) this.earlier = [{ time: Date.now(), text }, ...others].slice(0, MOST_EARLIER);
  }
}
