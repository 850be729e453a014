// A student's file, kept in the browser. No text is ever replaced without keeping it.

import { course } from "./assets.js";

const FORMAT = 1;
const MOST_EARLIER = 8;

export class StoredFile extends EventTarget {
  isForgetful = false;
  #key;
  #lastSeen = null;

  constructor(task) {
    super();
    Object.assign(this, { task, text: task.template, points: 0, passed: false, earlier: [] });
    this.name = `${task.id}.py`;
    // On file://, all pages share one store, so the key names the course.
    this.#key = `hanoi-kit workbench ${course.id} ${task.id}`;
    this.#load();
    window.addEventListener("storage", ({ key }) => {
      if (key === this.#key && this.#load()) this.dispatchEvent(new Event("replaced"));
    });
  }

  /** Take over what another tab has stored, and tell whether there was anything. */
  #load() {
    try {
      const stored = localStorage.getItem(this.#key);
      if (stored === null || stored === this.#lastSeen) return false;
      const { format, text, points, passed, earlier } = JSON.parse(stored);
      if (format !== FORMAT) throw new Error("A later release has stored this. It stays as it is.");
      Object.assign(this, { text, points, passed, earlier });
      this.#lastSeen = stored;
      return true;
    } catch {
      this.isForgetful = true;
      return false;
    }
  }

  update(changes) {
    const own = { text: this.text, ...changes };
    // A tab in the background may have missed the other's event.
    if (!this.isForgetful && this.#load() && this.text !== own.text) {
      this.#keep();
      this.dispatchEvent(new Event("conflict"));
    }
    Object.assign(this, own);
    try {
      const { text, points, passed, earlier } = this;
      const stored = JSON.stringify({ format: FORMAT, text, points, passed, earlier });
      if (!this.isForgetful) localStorage.setItem(this.#key, stored);
      this.#lastSeen = stored;
    } catch {
      this.isForgetful = true;
    }
    this.dispatchEvent(new Event("updated"));
  }

  replace(text) {
    if (text === this.text) return;
    this.#keep();
    this.update({ text, points: 0, passed: false });
    this.dispatchEvent(new Event("replaced"));
  }

  #keep() {
    const { text } = this;
    const others = this.earlier.filter((version) => version.text !== text);
    if (text !== this.task.template) this.earlier = [{ time: Date.now(), text }, ...others].slice(0, MOST_EARLIER);
  }
}
