// The picture, and pointing at the things in it.

import { h, s } from "../ui/dom.js";
import { halo, pickableHalo, pickableLayer } from "./halos.js";
import { changedRefs, parsePicture, thingsIn, titleOf } from "./picture.js";

// When more than this has changed, marking it all says nothing.
const MOST_CHANGES = 8;
const LONG_IN_SCREENS = 1.5;

/** `onPick(ref)` is for things that a command involves. `onInspect(group)` is for any that has a title. */
export function board({ onPick, onInspect }) {
  const frame = h("div.frame", { onclick, onpointermove, onpointerleave });
  const element = h("div.board", { role: "region", "aria-label": "Board", onblur }, frame);
  const [changes, previews, picks] = [s("g"), s("g"), pickableLayer(onPick)];
  let markup = null;
  let things = new Map();
  let usable = new Set();
  let tallest = 0;

  const halos = (refs, draw) => refs.flatMap((ref) => (things.get(ref) ?? []).map(draw));

  /** The groups under the pointer, the top and innermost first. A token may hide the square that is meant. */
  function groupsAt({ clientX, clientY, target }) {
    const groups = [];
    for (let part of [target, ...document.elementsFromPoint(clientX, clientY)]) {
      for (; part?.ownerSVGElement && frame.contains(part); part = part.parentNode) groups.push(part);
    }
    return groups;
  }

  const usableRef = (groups) =>
    groups.map((group) => group.dataset.ref ?? group.dataset.for).find((ref) => usable.has(ref));

  function onclick(event) {
    const groups = groupsAt(event);
    const ref = usableRef(groups);
    onInspect(groups.find(titleOf));
    if (ref) onPick(ref);
  }

  function onpointermove(event) {
    if (event.pointerType !== "mouse") return;
    const groups = groupsAt(event);
    frame.classList.toggle("pointing", Boolean(usableRef(groups)));
    onInspect(groups.find(titleOf));
  }

  function onpointerleave(event) {
    if (event.pointerType === "mouse") onInspect(null);
  }

  /** The scale goes by the tallest picture so far, so that it does not jump from move to move. */
  function size(svg) {
    const { width, height } = svg.viewBox.baseVal;
    tallest = Math.max(tallest, height);
    frame.style.setProperty("--drawn-width", `${width}px`);
    frame.style.setProperty("--shape", width / tallest);
  }

  /** Between turns the board itself holds the focus. It cannot at other times, or a click would give it. */
  function keepingFocus(redraw) {
    const hadFocus = element.contains(document.activeElement);
    redraw();
    if (!hadFocus) return;
    if (!picks.firstChild) element.tabIndex = -1;
    (picks.firstChild ?? element).focus({ preventScroll: true });
  }

  function onblur() {
    element.removeAttribute("tabindex");
  }

  function show(picture) {
    if (picture === markup) return;
    const [svg, before] = [parsePicture(picture), things];
    [markup, things] = [picture, thingsIn(svg)];
    size(svg);
    keepingFocus(() => {
      for (const layer of [changes, previews, picks]) layer.replaceChildren();
      svg.append(changes, picks, previews);
      frame.replaceChildren(svg);
    });
    const changed = changedRefs(before, things);
    if (changed.length <= MOST_CHANGES) changes.append(...halos(changed, (thing) => halo(thing, "changed")));
  }

  function mark({ legal, offered, picked }) {
    usable = new Set(legal.flatMap((move) => move.refs));
    keepingFocus(() => {
      picks.replaceChildren(
        ...halos([...offered, ...picked], (thing) => pickableHalo(thing, picked.includes(thing.dataset.ref))),
      );
      picks.firstChild?.setAttribute("tabindex", 0);
    });
  }

  /** Scrolls to where a new kind of decision starts. A long picture puts that at its top. */
  function reveal() {
    const { top, bottom, height } = frame.getBoundingClientRect();
    if (bottom < 0 || element.classList.contains("zoomed")) return;
    if (height <= LONG_IN_SCREENS * innerHeight) picks.firstChild?.scrollIntoView({ block: "nearest" });
    else if (top < 0) element.scrollIntoView();
  }

  return {
    element,
    show,
    mark,
    preview: (refs) => previews.replaceChildren(...halos(refs, (thing) => halo(thing, "previewed"))),
    toggleZoom: () => element.classList.toggle("zoomed"),
    reveal,
  };
}
