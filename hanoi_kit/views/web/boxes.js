// The parts of an object diagram: a box for an object, and an arrow for a link.

import { discColour, svg } from "./dom.js";

export const ROW = 24;
const LETTER_WIDTH = 8.5;

export function boxHeight(fieldCount) {
  return ROW * (1 + Math.max(fieldCount, 1));
}

// The dot in a field, from which its arrow starts.
export function dotOf({ x, y, width }, row) {
  return [x + width - 13, y + ROW * (row + 1.5)];
}

// Each field has a `label` and `isChanged`, and a `value` unless it is a link. An Element's
// box has the colour of its `disc`.
export function drawBox({ x, y, width, title, disc, fields }, attributes = {}, ...more) {
  const rows = fields.flatMap(({ label, value, isChanged }, row) => {
    const [dot, middle] = dotOf({ x: 0, y: 0, width }, row);
    const state = isChanged ? "changed" : "";
    const name = shorten(label, width * (value === undefined ? 0.85 : 0.68));
    return [
      svg("rect", { class: `field ${state}`, x: 1, y: middle - 11, width: width - 2, height: 22 }),
      svg("text", { class: "attribute", x: 6, y: middle }, name),
      value === undefined
        ? svg("circle", { class: `dot ${state}`, cx: dot, cy: middle, r: 4.5 })
        : svg("text", { class: "value", x: width - 6, y: middle }, shorten(value, width - 14 - name.length * LETTER_WIDTH)),
    ];
  });
  const colour = Number.isInteger(disc) && disc > 0 ? discColour(disc) : "";
  return svg(
    "g",
    { class: `object ${colour}`, transform: `translate(${x} ${y})`, ...attributes },
    svg("rect", { class: "frame", width, height: boxHeight(fields.length), rx: 5 }),
    svg("rect", { class: "name", x: 1, y: 1, width: width - 2, height: ROW - 2, rx: 4 }),
    svg("text", { class: "title", x: width / 2, y: ROW / 2 }, shorten(title, width)),
    rows,
    ...more,
  );
}

function shorten(text, room) {
  const most = Math.max(Math.floor(room / LETTER_WIDTH), 4);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

export const headDown = (x, y) => `M${x} ${y} l-6 -11 h12z`;
export const headRight = (x, y) => `M${x} ${y} l-11 -6 v12z`;

// An arrow that has not fully `grown` has no head yet.
export function drawArrow({ shaft, head, state, grown = 1 }, attributes = {}) {
  const growing = grown < 1 ? { pathLength: 1, "stroke-dasharray": `${grown} 1` } : {};
  return svg(
    "g",
    { class: `link ${state}`, ...attributes },
    svg("path", { class: "shaft", d: shaft, ...growing }),
    grown < 1 ? "" : svg("path", { d: head }),
  );
}
