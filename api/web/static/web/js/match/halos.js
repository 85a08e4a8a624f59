// Outlines over the things in the picture. They are also what the keyboard moves between.

import { s } from "../ui/dom.js";
import { titleOf } from "./picture.js";

const SHAPE_ATTRIBUTES = { rect: ["x", "y", "width", "height", "rx"], circle: ["cx", "cy", "r"], polygon: ["points"] };
const LEAST_COVER = 0.7;
const MARGIN = 3;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function area(element) {
  const { width, height } = element.getBBox();
  return width * height;
}

/** A thing's first shape, if that is most of it, so that a hex gets a hex. Otherwise its box. */
function outlineOf(thing) {
  const shape = thing.querySelector("rect, circle, polygon");
  if (shape && area(shape) >= LEAST_COVER * area(thing)) {
    const attributes = SHAPE_ATTRIBUTES[shape.localName].map((name) => [name, shape.getAttribute(name)]);
    return { frame: shape, tag: shape.localName, attributes: Object.fromEntries(attributes) };
  }
  const { x, y, width, height } = thing.getBBox();
  const box = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN, rx: 6 };
  return { frame: thing, tag: "rect", attributes: box };
}

/** `kind` is `offered`, `picked`, `previewed` or `changed`. */
export function halo(thing, kind) {
  const { frame, tag, attributes } = outlineOf(thing);
  const { a, b, c, d, e, f } = thing.ownerSVGElement.getScreenCTM().inverse().multiply(frame.getScreenCTM());
  const transform = `matrix(${[a, b, c, d, e, f]})`;
  return s(
    `g.halo.${kind}`,
    { transform, "data-for": thing.dataset.ref },
    s(`${tag}.edge`, attributes),
    s(`${tag}.glow`, attributes),
  );
}

/** A halo that Enter or Space picks. */
export function pickableHalo(thing, isPicked) {
  const element = halo(thing, isPicked ? "picked" : "offered");
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", -1);
  element.setAttribute("aria-pressed", isPicked);
  element.setAttribute("aria-label", titleOf(thing) ?? thing.dataset.ref);
  return element;
}

/** There may be hundreds, so they are one tab stop, with arrow keys between them. */
export function pickableLayer(onPick) {
  const layer = s("g", { onkeydown });
  function onkeydown(event) {
    const halos = [...layer.children];
    if (["Enter", " "].includes(event.key)) onPick(event.target.dataset.for);
    else if (event.key in STEPS) halos.at((halos.indexOf(event.target) + STEPS[event.key]) % halos.length).focus();
    else return;
    event.preventDefault();
  }
  return layer;
}
