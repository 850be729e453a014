// The student's Turm as an object diagram: towers above, discs below, an arrow for each link.

import { boxHeight, dotOf, drawArrow, drawBox, headDown, headRight, ROW } from "../web/boxes.js";
import { rem, svg } from "../web/dom.js";
import { namesFor } from "./timeline.js";

const TOWER_WIDTH = 168;
const ARROW_ROOM = 64;
const LABEL_ROOM = 2.8 * ROW;
const ROOMY = { width: 128, gap: 40, named: true };
const NARROW = { width: 60, gap: 28, named: false };

// Every object keeps its place throughout the run, so that only the arrows move.
export function linkPainter(scenes, columns) {
  const discs = columns.flat();
  const towers = new Map();
  for (const [name, attributes] of scenes.flatMap((scene) => [...scene.objects])) {
    if (!discs.includes(name)) towers.set(name, Math.max(towers.get(name) ?? 1, attributes.size));
  }
  return (container, scene, progress) => {
    const roomy = container.clientWidth > (columns.length * (ROOMY.width + ROOMY.gap) * rem()) / 20;
    const { boxes, width, height } = arrange(scene, columns, towers, roomy ? ROOMY : NARROW);
    const parts = [...boxes.values()].map((box) => drawObject(box, scene, boxes));
    const arrows = [...boxes.values()].flatMap((box) => drawLinks(box, scene, boxes, progress));
    const style = `max-width: ${width / 12}rem`;
    container.replaceChildren(
      svg("svg", { class: "objects", viewBox: `0 0 ${width} ${height}`, style }, parts, arrows),
    );
  };
}

function arrange({ objects }, columns, towers, look) {
  const pitch = look.width + look.gap;
  const width = Math.max(columns.length * pitch + 8, 2 * TOWER_WIDTH + 48);
  const left = (width - columns.length * pitch + look.gap / 2) / 2;
  const top = ROW * (2 + Math.max(1, ...towers.values())) + ARROW_ROOM;
  const boxes = new Map();
  for (const [place, name] of [...towers.keys()].entries()) {
    const x = (width * (towers.size - place - 0.5)) / towers.size - TOWER_WIDTH / 2 - 6;
    const box = { name, x, y: ROW, width: TOWER_WIDTH, named: true, isTower: true };
    if (objects.has(name)) boxes.set(name, box);
  }
  for (const [place, names] of columns.entries()) {
    const name = names.findLast((candidate) => objects.has(candidate));
    if (name) boxes.set(name, { ...look, name, place, x: left + place * pitch, y: top });
  }
  return { boxes, width, height: top + 3 * ROW + LABEL_ROOM };
}

function drawObject(box, scene, boxes) {
  const { name, width, named, isTower } = box;
  const attributes = scene.objects.get(name);
  const fields = [...attributes].map(([attribute, value]) => ({
    label: named ? attribute : "",
    value: boxes.has(value) ? undefined : value,
    isChanged: hasChanged(scene, name, attribute),
  }));
  const variables = namesFor(scene, name).map((variable, row) => {
    const y = isTower ? -ROW / 2 : boxHeight(fields.length) + ROW * (0.7 + 0.8 * row);
    return svg("text", { class: "variable", x: width / 2, y }, `${isTower ? "↓" : "↑"} ${variable}`);
  });
  const title = named ? `${name} : ${isTower ? "Turm" : "Element"}` : name;
  const disc = isTower ? null : Number(attributes.get("wert"));
  return drawBox({ ...box, title, disc, fields }, {}, variables);
}

function hasChanged({ objects, earlierObjects }, name, attribute) {
  const earlier = earlierObjects.get(name);
  return earlier && earlier.get(attribute) !== objects.get(name).get(attribute);
}

// A link that has just changed grows to its new target, and leaves a trace to its old one.
function drawLinks(box, scene, boxes, progress) {
  return [...scene.objects.get(box.name)].flatMap(([attribute, value], row) => {
    const arrow = (target, state, grown) =>
      boxes.has(target) ? [drawLink(box, row, boxes.get(target), state, grown)] : [];
    if (!hasChanged(scene, box.name, attribute)) return arrow(value, "", 1);
    const former = scene.earlierObjects.get(box.name).get(attribute);
    return [...arrow(former, "former", 1), ...arrow(value, "changed", progress)];
  });
}

function drawLink(from, row, to, state, grown) {
  const [x, y] = dotOf(from, row);
  const side = from.x + from.width + 11;
  const [tipX, tipY] = [to.x + to.width * (from.isTower ? 0.4 : 0.7), to.y - 2];
  const bend = `M${x} ${y} H${side - 8} q8 0 8`;
  let head = headDown(tipX, tipY);
  let shaft = `${bend} -8 V${to.y} C${side} ${to.y - 40} ${tipX} ${to.y - 44} ${tipX} ${tipY - 9}`;
  if (from.isTower) {
    const turn = to.y - ARROW_ROOM;
    shaft = `${bend} 8 V${turn} C${side} ${turn + 40} ${tipX} ${to.y - 52} ${tipX} ${tipY - 9}`;
  } else if (to.place === from.place + 1) {
    shaft = `M${x} ${y} H${to.x - 10}`;
    head = headRight(to.x - 1, y);
  }
  return drawArrow({ shaft, head, state, grown }, { "data-link": `${from.name}>${to.name}` });
}
