// Small helpers for building a page. Text always goes in as text, never as markup.

const DISC_COLOURS = 7;

export function find(selector) {
  return document.querySelector(selector);
}

export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}

// Fill the {fields} of a message. Numbers and dates are written as the page's language has them.
export function say(text, fields) {
  return text.replace(/\{(\w+)\}/g, (_, name) => fields[name]?.toLocaleString(document.documentElement.lang));
}

export function download(name, content, type) {
  html("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name }).click();
}

export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

// The root font size grows with the screen, and the pictures grow with it.
export function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export function discColour(size) {
  return `colour-${(size - 1) % DISC_COLOURS}`;
}
