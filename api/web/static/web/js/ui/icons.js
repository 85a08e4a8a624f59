import { s } from "./dom.js";

const OUTLINES = {
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  undo: "M8 4L4 9l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  flag: "M5 21V4M5 5h13l-3 4 3 4H5",
  cross: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  dash: "M6 12h12",
  fork: "M12 21v-7L6 8V3M12 14l6-6V3",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  zoom: "M10 4a6 6 0 1 0 .1 0M15 15l5 5M7 10h6M10 7v6",
  plus: "M12 5v14M5 12h14",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
};

export function icon(name) {
  return s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, s("path", { d: OUTLINES[name] }));
}
