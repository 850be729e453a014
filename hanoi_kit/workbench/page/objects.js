// Any objects as boxes and arrows, in the trace's style. A chain runs along one row.

import { discColour, svg } from "../../views/trace/dom.js";

const LINE = 24;
const BOX_WIDTH = 150;
const BOX_GAP = 42;

export function titleOf({ names, kind }) {
  return `${names[0] ?? ""} : ${kind}`;
}

function linksOf(box) {
  return box.fields.map(([, content]) => content).filter(Number.isInteger);
}

function placeBoxes(objects) {
  const byId = new Map(objects.map((box) => [box.id, box]));
  const places = new Map();
  let bottom = 0;
  function place(box, column, y) {
    const height = LINE * (1 + Math.max(box.fields.length, 1));
    places.set(box.id, { x: column * (BOX_WIDTH + BOX_GAP) + 8, y, height });
    let isFirst = true;
    for (const id of linksOf(box)) {
      if (places.has(id) || !byId.has(id)) continue;
      place(byId.get(id), column + 1, isFirst ? y : Math.max(...rowEnds(column + 1)) + LINE);
      isFirst = false;
    }
    bottom = Math.max(bottom, y + height);
  }
  const rowEnds = (column) =>
    [...places.values()].filter(({ x }) => x > column * (BOX_WIDTH + BOX_GAP)).map(({ y, height }) => y + height);
  const linked = new Set(objects.flatMap(linksOf));
  for (const box of [...objects.filter(({ id }) => !linked.has(id)), ...objects]) {
    if (!places.has(box.id)) place(box, 0, bottom + LINE);
  }
  return places;
}

export function drawObjects(objects, before, chosen) {
  const places = placeBoxes(objects);
  const earlier = new Map(before.map(({ id, fields }) => [id, new Map(fields)]));
  const stateOf = (box, [name, content]) =>
    earlier.has(box.id) && earlier.get(box.id).get(name) !== content ? "changed" : "";
  const arrows = objects.flatMap((box) =>
    box.fields.flatMap((field, row) =>
      places.has(field[1]) ? drawLink(places.get(box.id), row, places.get(field[1]), stateOf(box, field)) : [],
    ),
  );
  const boxes = objects.map((box) => drawObject(box, places.get(box.id), stateOf, box.id === chosen));
  const width = Math.max(...[...places.values()].map(({ x }) => x)) + BOX_WIDTH + LINE;
  const height = Math.max(...[...places.values()].map((place) => place.y + place.height)) + LINE / 2;
  const style = `width: 100%; min-width: ${width * 0.7}px; max-width: ${width}px`;
  return svg("svg", { class: "objects", viewBox: `0 0 ${width} ${height}`, style }, boxes, arrows);
}

function drawObject(box, { x, y, height }, stateOf, isChosen) {
  const cut = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
  const rows = box.fields.flatMap((field, row) => {
    const [[name, content], middle, state] = [field, LINE * (row + 1.5), stateOf(box, field)];
    const isLink = Number.isInteger(content);
    const label = cut(name, isLink ? 15 : 12);
    return [
      svg("rect", { class: `field ${state}`, x: 1, y: middle - 11, width: BOX_WIDTH - 2, height: 22 }),
      svg("text", { class: "attribute", x: 6, y: middle }, label),
      isLink
        ? svg("circle", { class: `dot ${state}`, cx: BOX_WIDTH - 13, cy: middle, r: 4.5 })
        : svg("text", { class: "value", x: BOX_WIDTH - 6, y: middle }, cut(content, 16 - label.length)),
    ];
  });
  const size = Number(box.fields[0]?.[1]);
  const colour = box.kind === "Element" && Number.isInteger(size) && size > 0 ? discColour(size) : "";
  const asButton = { tabindex: 0, role: "button", "aria-pressed": isChosen, "data-id": box.id };
  return svg(
    "g",
    { class: `object ${colour}`, transform: `translate(${x} ${y})`, ...asButton },
    svg("rect", { class: "frame", width: BOX_WIDTH, height, rx: 5 }),
    svg("rect", { class: "name", x: 1, y: 1, width: BOX_WIDTH - 2, height: LINE - 2, rx: 4 }),
    svg("text", { class: "title", x: BOX_WIDTH / 2, y: LINE / 2 }, cut(titleOf(box), 17)),
    rows,
  );
}

function drawLink(from, row, to, state) {
  const [x, y, side] = [from.x + BOX_WIDTH - 13, from.y + LINE * (row + 1.5), from.x + BOX_WIDTH + 14];
  const level = Math.max(to.y + LINE / 2, Math.min(y, to.y + to.height - LINE / 2));
  let d = `M${x} ${y} H${side - 14} C${side + 6} ${y} ${to.x - 28} ${level} ${to.x - 10} ${level}`;
  let head = `M${to.x - 1} ${level} l-11 -6 v12z`;
  if (to.x <= from.x) {
    const tip = to.x + BOX_WIDTH * 0.7;
    d = `M${x} ${y} H${side} V${to.y - 19} H${tip} v9`;
    head = `M${tip} ${to.y - 1} l-6 -11 h12z`;
  }
  return svg("g", { class: `link ${state}` }, svg("path", { class: "shaft", d }), svg("path", { d: head }));
}
