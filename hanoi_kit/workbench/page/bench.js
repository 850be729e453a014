// The bench: each click becomes a line of Python, and the picture shows what the lines have made.

import { find, html } from "../../views/web/dom.js";
import { words } from "./assets.js";
import { drawObjects, titleOf } from "./objects.js";
import { findingCard, outputParts } from "./results.js";
import { button, note } from "./widgets.js";

export class Bench {
  #linesOf = new Map();
  #state = null;
  #chosen = null;

  /** `ask` sends a request about the current task, and `goTo` shows a line of its file. */
  constructor(ask, goTo) {
    Object.assign(this, { ask, goTo });
    const choose = ({ target }) => {
      const id = target.closest("[data-id]")?.dataset.id;
      if (id === undefined) return;
      this.#chosen = Number(id);
      this.#draw();
      find("#methods button")?.focus();
    };
    find("#objects").addEventListener("click", choose);
    find("#objects").addEventListener("keyup", (event) => ["Enter", " "].includes(event.key) && choose(event));
    find("#own-line").addEventListener("submit", (event) => {
      event.preventDefault();
      const { line } = event.target.elements;
      if (line.value.trim()) this.#run([...this.#lines, line.value.trim()]);
      line.value = "";
    });
    find("#bench-undo").addEventListener("click", () => this.#run(this.#lines.slice(0, -1)));
    find("#bench-clear").addEventListener("click", () => this.#run([]));
  }

  get #lines() {
    return this.#linesOf.get(this.task) ?? [];
  }

  open(task) {
    this.task = task;
    return this.#run(this.#lines);
  }

  async #run(lines) {
    const { task } = this;
    const state = await this.ask({ kind: "bench", lines });
    if (!state) return;
    this.#linesOf.set(task, lines);
    this.#state = state;
    const made = state.objects.find(({ names }) => names.includes(state.log.at(-1).name));
    // A disc is made to be handed to something, so a tower stays chosen.
    const holder = state.objects.find(({ id, kind }) => id === this.#chosen && kind !== made?.kind);
    this.#chosen = (holder && made?.kind === "Element" ? holder : (made ?? holder))?.id;
    this.#draw();
  }

  #draw() {
    const { log, objects, before, makers } = this.#state;
    const box = objects.find(({ id }) => id === this.#chosen);
    const path = box && this.#paths().get(box.id);
    find("#makers").replaceChildren(...makers.map((maker) => this.#caller("", maker, "main")));
    find("#objects").replaceChildren(
      objects.length ? drawObjects(objects, before, this.#chosen) : note("missing", words.ABOUT_BENCH),
    );
    const methods = path ? box.methods.map((method) => this.#caller(`${path}.`, method)) : [];
    find("#methods").replaceChildren(path ? html("b", {}, titleOf(box)) : "", ...methods);
    find("#call").replaceChildren();
    find("#log").replaceChildren(...log.filter((entry) => entry.line ?? entry.finding).map((entry) => this.#logged(entry)));
    find("#log").scrollTop = find("#log").scrollHeight;
  }

  /** For each object, the shortest Python that names it. */
  #paths() {
    const { objects } = this.#state;
    const paths = new Map(objects.filter(({ names }) => names.length).map(({ id, names }) => [id, names[0]]));
    for (const [id, path] of paths) {
      for (const [name, content] of objects.find((box) => box.id === id)?.fields ?? []) {
        if (Number.isInteger(content) && !paths.has(content)) paths.set(content, path + name.replace(/^(?!\[)/, "."));
      }
    }
    return paths;
  }

  #caller(owner, { name, parameters }, look = "") {
    const call = (values) => this.#run([...this.#lines, `${owner}${name}(${values.join(", ")})`]);
    const action = () => (parameters.length ? this.#askFor(`${owner}${name}`, parameters, call) : call([]));
    return button(`${name}(${parameters.join(", ")})`, action, { class: `call ${look}` });
  }

  #askFor(callee, parameters, call) {
    const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", size: 9 };
    const inputs = parameters.map((name) => html("input", { ...plain, placeholder: name, "aria-label": name }));
    const choices = [...[...this.#paths().values()].filter((path) => !path.includes("._")), "None", "1", "2", "3"];
    const fillIn = (text) => () => {
      (inputs.find(({ value }) => !value) ?? inputs.at(-1)).value = text;
      if (inputs.every(({ value }) => value)) find("#call").requestSubmit();
    };
    const chips = html("div", { class: "buttons" }, choices.map((text) => button(text, fillIn(text), { class: "tag" })));
    find("#call").replaceChildren(`${callee}(`, ...inputs, ")", html("button", { class: "main" }, words.DO_IT), chips);
    find("#call").onsubmit = (event) => {
      event.preventDefault();
      call(inputs.map(({ value }) => value).filter(Boolean));
    };
    if (matchMedia("(pointer: fine)").matches) inputs[0].focus();
  }

  #logged({ line, name, value, finding, output }) {
    const result = value && value !== "None" ? html("b", {}, `  → ${value}`) : "";
    const statement = html("pre", {}, name ? `${name} = ` : "", line ?? "", result);
    return html("li", {}, statement, outputParts(output), finding ? findingCard(finding, this.goTo) : "");
  }
}
