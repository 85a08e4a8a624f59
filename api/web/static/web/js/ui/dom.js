// Builds elements. A string is always text, never markup.

const SVG = "http://www.w3.org/2000/svg";

const shown = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...shown(rest));
  return element;
}

/** `h("a.quiet", { href }, "words")`. Attributes and children that are null or false are left out. */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

/** As `h`, for SVG. */
export const s = (selector, ...rest) => build((tag) => document.createElementNS(SVG, tag), selector, rest);

/** Replaces an element's children. If one had the focus, the element takes it, so a keyboard keeps its place. */
export function fill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...shown(children));
  if (hadFocus && !element.contains(document.activeElement)) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
}

let ids = 0;
export const newId = () => `id-${++ids}`;
