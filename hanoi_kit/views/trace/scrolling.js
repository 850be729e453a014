// Keep the current line or call in sight.

import { rem } from "../web/dom.js";

// Bring an element into view, at `share` of the way down. Unlike scrollIntoView, this never
// scrolls the page itself.
export function reveal(scroller, element, share = 0.5) {
  const view = scroller.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  const isTooLow = box.bottom > (share ? view.bottom - rem() : view.top + view.height * 0.4);
  if (box.top < view.top || isTooLow) {
    scroller.scrollTop += box.top - view.top - (view.height - box.height) * share;
  }
  if (box.left < view.left || box.right > view.right) {
    scroller.scrollLeft += (box.left + box.right - view.left - view.right) / 2;
  }
}
