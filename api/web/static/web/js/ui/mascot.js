// A creature's face, made up from any text, so that each game and player has one without the page knowing them.

import { s } from "./dom.js";

const INK = "#2a241c";
const CREAM = "#fff6e0";
const FURS = ["#f2a65a", "#8fc7e8", "#b9a0e8", "#8fd19e", "#f29a9a", "#f0cd5f", "#7fd4c9"];
const HEADS = [
  "M14 62C14 36 30 28 50 28S86 36 86 62C86 82 70 90 50 90S14 82 14 62Z",
  "M20 52C20 34 34 28 50 28S80 34 80 52L92 66 80 70C74 84 62 90 50 90S26 84 20 70L8 66Z",
  "M17 48Q17 29 36 29H64Q83 29 83 48V68Q83 90 60 90H40Q17 90 17 68Z",
];
// Each is the left one of a pair.
const EARS = [
  "M21 46L17 12 44 30Z",
  "M22 44A14 14 0 1 1 41 30Z",
  "M29 36C16 14 24 2 31 4S45 20 43 32Z",
  "M24 42C10 34 8 20 13 10 17 22 26 26 38 31Z",
  "M24 44L3 34 12 50 2 58 20 64ZM42 30L50 12V30Z",
];
const MOUTHS = [
  "M40 72Q45 79 50 72Q55 79 60 72M47 67H53L50 71Z",
  "M36 71Q50 82 64 71M41 75L43 81 46 77M59 75L57 81 54 77",
  "M43 68L50 64 57 68 50 79Z",
  "M39 72Q50 70 61 72Q59 83 50 83T39 72Z",
];

/** FNV-1a, read as a row of choices. */
function chooser(text) {
  let bits = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619), 2166136261) >>> 0;
  return (choices) => {
    const choice = choices[bits % choices.length];
    bits = Math.floor(bits / choices.length);
    return choice;
  };
}

export function mascot(text) {
  const choose = chooser(text);
  const [fur, ear, head, mouth, eye] = [FURS, EARS, HEADS, MOUTHS, [7, 8.5, 10]].map(choose);
  const pair = (part) => [part(), s("g", { transform: "matrix(-1 0 0 1 100 0)" }, part())];
  const face = s(
    "svg.mascot",
    {
      viewBox: "0 0 100 96",
      "aria-hidden": "true",
      fill: fur,
      stroke: INK,
      "stroke-width": 2.5,
      "stroke-linejoin": "round",
    },
    pair(() => s("path", { d: ear })),
    s("path", { d: head }),
    pair(() => s("circle", { cx: 36, cy: 54, r: eye, fill: CREAM })),
    pair(() => s("circle", { cx: 37, cy: 55, r: eye / 3, fill: INK })),
    s("path", { d: mouth, fill: CREAM, "stroke-linecap": "round" }),
  );
  face.style.setProperty("--fur", fur);
  return face;
}
