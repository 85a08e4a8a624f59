// Reads board.svg, which the server draws with all of its text escaped.

const asItIs = { createHTML: (markup) => markup };
const policy = globalThis.trustedTypes?.createPolicy("picture", asItIs) ?? asItIs;

export const titleOf = (element) => element.querySelector(":scope > title")?.textContent;

export function parsePicture(markup) {
  const svg = document.importNode(
    new DOMParser().parseFromString(policy.createHTML(markup), "image/svg+xml").documentElement,
    true,
  );
  // As a title, it would be a tooltip over the whole table.
  svg.setAttribute("aria-label", titleOf(svg));
  svg.setAttribute("role", "group");
  svg.querySelector(":scope > title").remove();
  return svg;
}

/** A map from each ref to the groups that carry it. */
export function thingsIn(svg) {
  const things = new Map();
  for (const thing of svg.querySelectorAll("[data-ref]")) {
    things.set(thing.dataset.ref, [...(things.get(thing.dataset.ref) ?? []), thing]);
  }
  return things;
}

/** The refs that both maps have, and draw differently. */
export function changedRefs(before, after) {
  const drawing = (groups) => groups.map((group) => group.innerHTML).join();
  return [...after.keys()].filter((ref) => before.has(ref) && drawing(before.get(ref)) !== drawing(after.get(ref)));
}
