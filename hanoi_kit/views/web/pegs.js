// The game: pegs with flying discs, and below them each tower as its chain of Elements.

import { clamp, discColour, html, rem, svg } from "./dom.js";

// A flight is a lift along the peg, a throw, and a drop. These are the shares of the outer two.
const LIFT = 0.2;

// The widths of a chain's parts, in em.
const NODE = 4.7;
const NAMED_NODE = 10;
const CHAIN_ENDS = 10;

// `roleOf` tells the name that a tower has in the current call.
export function drawPegs(container, scene, progress = 1, roleOf = () => "") {
  const board = measureBoard(container, scene.pegs);
  const parts = scene.pegs.flatMap((discs, index) => [
    ...drawPeg(board, index + 1, roleOf(`turm${index + 1}`)),
    ...discs
      .filter((disc) => disc !== scene.move?.disc)
      .map((disc, level) => drawDisc(board, disc, board.restingPlace(index + 1, level))),
  ]);
  const base = { class: "base", x: 0, y: board.floor, width: "100%", height: 6, rx: 3 };
  const flying = scene.move ? drawFlight(board, scene, progress) : [];
  container.replaceChildren(svg("svg", {}, ...parts, svg("rect", base), ...flying));
}

function measureBoard({ clientWidth: width, clientHeight: height }, pegs) {
  const unit = rem();
  const count = pegs.flat().length;
  const column = width / pegs.length;
  const cramped = column < 9.5 * unit;
  const floor = height - (cramped ? 2.7 : 1.9) * unit;
  const thickness = Math.min((floor * 0.68) / (count + 1), 3.5 * unit, column / 5);
  const tip = floor - (count + 0.6) * thickness;
  const middle = (peg) => (peg - 0.5) * column;
  return {
    unit,
    cramped,
    floor,
    tip,
    thickness,
    middle,
    discWidth: (size) => column * (0.2 + (0.7 * size) / Math.max(count, 3)),
    restingPlace: (peg, level) => ({ x: middle(peg), y: floor - (level + 0.5) * thickness }),
    abovePeg: (peg) => ({ x: middle(peg), y: tip - thickness * 0.6 }),
  };
}

function drawPeg({ middle, tip, floor, unit, cramped }, peg, role) {
  const x = middle(peg);
  const roleText = role ? `${cramped ? "" : " = "}${role}` : "";
  const label = { class: "peg-name", x, y: floor + 1.15 * unit };
  const ownLine = cramped ? { x, dy: unit } : {};
  return [
    svg("rect", { class: "peg", x: x - 4, y: tip, width: 8, height: floor - tip + 4, rx: 4 }),
    svg("text", label, `turm${peg}`, svg("tspan", { class: "role", ...ownLine }, roleText)),
  ];
}

function drawDisc({ thickness, discWidth, unit }, size, { x, y }, state = "") {
  const [width, height] = [discWidth(size), thickness * 0.94];
  const fontSize = Math.min(thickness * 0.72, 1.6 * unit);
  return svg(
    "g",
    {
      class: `disc ${discColour(size)} ${state}`,
      "data-size": size,
      transform: `translate(${x} ${y})`,
    },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    fontSize >= 8 ? svg("text", { "font-size": fontSize }, size) : "",
  );
}

// A refused disc stays in the air above its target.
function drawFlight(board, { move, pegs, kind, wrong }, progress) {
  const { disc, source, target } = move;
  const level = (peg) => pegs[peg - 1].filter((other) => other !== disc).length;
  const [from, to] = [board.abovePeg(source), board.abovePeg(target)];
  const start = board.restingPlace(source, level(source));
  const end = kind === "refused" ? to : board.restingPlace(target, level(target));
  const rise = clamp(from.y - board.thickness * 0.6, 0, Math.abs(to.x - from.x) * 0.3);

  // A quadratic Bézier curve is a parabola, so the trail is exactly the disc's path.
  const control = { x: (from.x + to.x) / 2, y: from.y - 2 * rise };
  const thrown = (progress - LIFT) / (1 - 2 * LIFT);
  let place = between(between(from, control, thrown), between(control, to, thrown), thrown);
  if (thrown < 0) place = between(start, from, progress / LIFT);
  if (thrown > 1) place = between(to, end, (progress - 1 + LIFT) / LIFT);

  const state = wrong || kind === "refused" ? "wrong" : "moving";
  const d = `M${start.x} ${start.y} V${from.y} Q${control.x} ${control.y} ${to.x} ${to.y} V${end.y}`;
  return [svg("path", { class: `trail ${state}`, d }), drawDisc(board, disc, place, state)];
}

function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function drawChains(container, scene) {
  const count = scene.pegs.flat().length;
  const named = (count * NAMED_NODE + CHAIN_ENDS) * 0.8 * rem() < container.clientWidth;
  container.style.setProperty("--length", count * (named ? NAMED_NODE : NODE) + CHAIN_ENDS);
  container.replaceChildren(
    ...scene.pegs.map((discs, index) =>
      html(
        "p",
        { class: "chain" },
        html("span", { class: "node tower" }, `turm${index + 1}`),
        ...[...discs].reverse().map((size) => {
          const state = size === scene.move?.disc ? "moving" : "";
          const text = named ? `Element(${size})` : size;
          return html("span", { class: `node ${discColour(size)} ${state}` }, text);
        }),
        html("span", { class: "nothing" }, "None"),
      ),
    ),
  );
}
