// Hints, one more at a time. The last may be lines to put in order.

import { html, say } from "../../views/web/dom.js";
import { words } from "./assets.js";
import { button, note } from "./widgets.js";

export function showHints(container, hints, count = 1) {
  const cards = hints.slice(0, count).map((hint, index) =>
    html(
      "article",
      { class: "hint", tabindex: -1 },
      html("h3", {}, say(words.HINT_NUMBER, { stage: index + 1, count: hints.length })),
      hint.about ? html("small", {}, say(words.AT_LINE, { line: hint.about })) : "",
      html("p", {}, hint.words),
      hint.listing ? html("pre", {}, hint.listing) : "",
      hint.shuffled ? puzzle(hint) : "",
      hint.closing ? html("p", {}, hint.closing) : "",
    ),
  );
  const next = button(words.NEXT_HINT, () => {
    showHints(container, hints, count + 1);
    container.querySelector(".hint:last-of-type").focus();
  });
  container.replaceChildren(...cards, count < hints.length ? next : "", hints.length ? "" : words.NO_HINTS);
}

function puzzle({ shuffled, ordered }) {
  const list = html("div", { class: "puzzle" }, shuffled.map((line) => html("button", {}, line)));
  const verdict = html("div", { role: "status" });
  let held = null;
  let hasMoved = false;

  function hold(line) {
    held?.removeAttribute("aria-pressed");
    held = line;
    held?.setAttribute("aria-pressed", true);
  }

  // The others give way, so that the line keeps the focus and the finger.
  function move(line, target) {
    const lines = [...list.children];
    const [from, to] = [lines.indexOf(line), lines.indexOf(target)];
    if (to < 0 || to === from) return;
    if (to > from) line.before(...lines.slice(from + 1, to + 1));
    else line.after(...lines.slice(to, from));
    hasMoved = true;
    // Another order may be right too, so none is called wrong.
    const isRight = [...list.children].every((other, place) => other.textContent === ordered[place]);
    verdict.replaceChildren(isRight ? note("full", words.IN_ORDER) : "");
  }

  list.addEventListener("pointerdown", ({ target }) => {
    if (target === list) return;
    hasMoved = target === held;
    if (held && target !== held) move(held, target);
    else hold(target);
  });
  list.addEventListener("pointermove", ({ buttons, clientX, clientY, movementY }) => {
    if (held && buttons && movementY !== 0) move(held, document.elementFromPoint(clientX, clientY));
  });
  list.addEventListener("pointerup", () => hasMoved && hold(null));
  list.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const neighbour = { ArrowUp: target.previousSibling, ArrowDown: target.nextSibling }[key];
    if (!neighbour) return;
    event.preventDefault();
    move(target, neighbour);
  });
  return html("div", {}, list, html("small", {}, words.HOW_TO_SORT), verdict);
}
