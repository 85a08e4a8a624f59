// A closer look at the thing under the pointer or finger: enlarged, and with its full text.

import { fill, h, s } from "../ui/dom.js";
import { titleOf } from "./picture.js";

const MARGIN = 6;

function enlarged(thing) {
  const { x, y, width, height } = thing.getBBox();
  const copy = thing.cloneNode(true);
  copy.removeAttribute("transform");
  for (const part of [copy, ...copy.querySelectorAll("[data-ref]")]) part.removeAttribute("data-ref");
  const picture = s(
    "svg",
    { viewBox: [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" "), "aria-hidden": "true" },
    copy,
  );
  picture.style.setProperty("--drawn-height", `${height + 2 * MARGIN}px`);
  return picture;
}

export function loupe() {
  const element = h("figure.card.loupe", { hidden: true, onclick: () => show(null) });
  let shown = null;
  function show(thing) {
    if (thing === shown) return;
    shown = thing;
    element.hidden = !thing;
    if (thing) fill(element, enlarged(thing), h("figcaption", titleOf(thing)));
  }
  return { element, show };
}
