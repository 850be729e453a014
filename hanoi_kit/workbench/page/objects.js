// Any objects as boxes and arrows. A chain runs along one row.

import { boxHeight, dotOf, drawArrow, drawBox, headDown, headRight, ROW } from "../../views/web/boxes.js";
import { clamp, svg } from "../../views/web/dom.js";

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
    const height = boxHeight(box.fields.length);
    places.set(box.id, { x: column * (BOX_WIDTH + BOX_GAP) + 8, y, width: BOX_WIDTH, height });
    let isFirst = true;
    for (const id of linksOf(box)) {
      if (places.has(id) || !byId.has(id)) continue;
      place(byId.get(id), column + 1, isFirst ? y : Math.max(...rowEnds(column + 1)) + ROW);
      isFirst = false;
    }
    bottom = Math.max(bottom, y + height);
  }
  const rowEnds = (column) =>
    [...places.values()].filter(({ x }) => x > column * (BOX_WIDTH + BOX_GAP)).map(({ y, height }) => y + height);
  const linked = new Set(objects.flatMap(linksOf));
  for (const box of [...objects.filter(({ id }) => !linked.has(id)), ...objects]) {
    if (!places.has(box.id)) place(box, 0, bottom + ROW);
  }
  return places;
}

export function drawObjects(objects, before, chosen) {
  const places = placeBoxes(objects);
  const earlier = new Map(before.map(({ id, fields }) => [id, new Map(fields)]));
  const hasChanged = ({ id }, name, content) => earlier.has(id) && earlier.get(id).get(name) !== content;
  const arrows = objects.flatMap((box) =>
    box.fields.flatMap(([name, content], row) =>
      places.has(content) ? drawLink(places.get(box.id), row, places.get(content), hasChanged(box, name, content)) : [],
    ),
  );
  const boxes = objects.map((box) => drawObject(box, places.get(box.id), hasChanged, box.id === chosen));
  const width = Math.max(...[...places.values()].map(({ x }) => x)) + BOX_WIDTH + ROW;
  const height = Math.max(...[...places.values()].map((place) => place.y + place.height)) + ROW / 2;
  const style = `width: 100%; min-width: ${width * 0.7}px; max-width: ${width}px`;
  return svg("svg", { class: "objects", viewBox: `0 0 ${width} ${height}`, style }, boxes, arrows);
}

function drawObject(box, place, hasChanged, isChosen) {
  const fields = box.fields.map(([label, content]) => ({
    label,
    value: Number.isInteger(content) ? undefined : content,
    isChanged: hasChanged(box, label, content),
  }));
  const disc = box.kind === "Element" ? Number(fields[0]?.value) : null;
  const asButton = { tabindex: 0, role: "button", "aria-pressed": isChosen, "data-id": box.id };
  return drawBox({ ...place, title: titleOf(box), disc, fields }, asButton);
}

function drawLink(from, row, to, isChanged) {
  const [x, y] = dotOf(from, row);
  const [side, state] = [from.x + BOX_WIDTH + 14, isChanged ? "changed" : ""];
  if (to.x <= from.x) {
    const tip = to.x + BOX_WIDTH * 0.7;
    return drawArrow({ shaft: `M${x} ${y} H${side} V${to.y - 19} H${tip} v9`, head: headDown(tip, to.y - 1), state });
  }
  const level = clamp(y, to.y + ROW / 2, to.y + to.height - ROW / 2);
  const shaft = `M${x} ${y} H${side - 14} C${side + 6} ${y} ${to.x - 28} ${level} ${to.x - 10} ${level}`;
  return drawArrow({ shaft, head: headRight(to.x - 1, level), state });
}
