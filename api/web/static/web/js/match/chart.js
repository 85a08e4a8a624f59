// Each seat's chance of winning, step by step.

import { fill, h, s } from "../ui/dom.js";
import { seatBadge, seatColour } from "../ui/widgets.js";
import { nameOf, percent } from "../ui/words.js";

const [WIDTH, HEIGHT] = [340, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, WIDTH - 10, 10, HEIGHT - 20];
const DASHES = ["none", "6 3", "2 3", "9 3 2 3", "12 4", "4 6"];

export function oddsChart(match, { odds, mistakes }, jump) {
  const [first, last] = [odds[0].seq, odds.at(-1).seq];
  const x = (seq) => LEFT + ((RIGHT - LEFT) * (seq - first)) / Math.max(1, last - first);
  const y = (chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const chancesAt = (seq) => (odds.findLast((one) => one.seq <= seq) ?? odds[0]).chances;
  const stroke = (seat, points) =>
    s(`polyline.curve.${seatColour(seat)}`, { points, "stroke-dasharray": DASHES[seat % DASHES.length] });

  const gridLine = (chance) => [
    s("line.grid", { x1: LEFT, x2: RIGHT, y1: y(chance), y2: y(chance) }),
    s("text", { x: LEFT - 5, y: y(chance) + 4, "text-anchor": "end" }, percent(chance)),
  ];
  const curve = ({ seat }) => stroke(seat, odds.map(({ seq, chances }) => `${x(seq)},${y(chances[seat])}`).join(" "));
  const dot = ({ seq, seat }) => s(`circle.${seatColour(seat)}`, { cx: x(seq), cy: y(chancesAt(seq)[seat]), r: 4.5 });

  function scrub(event) {
    if (event.type === "pointermove" && !event.buttons) return;
    const box = plot.getBoundingClientRect();
    const share = (((event.clientX - box.left) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT);
    jump(Math.round(first + Math.max(0, share) * (last - first)));
  }

  const cursor = s("line.cursor", { y1: TOP, y2: BOTTOM });
  const legend = h("ul.legend");
  const plot = s(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Chance of winning by step",
      onpointerdown: scrub,
      onpointermove: scrub,
    },
    [0, 0.5, 1].map(gridLine),
    s("text", { x: LEFT, y: HEIGHT - 4 }, `step ${first}`),
    s("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, last),
    cursor,
    match.seats.map(curve),
    mistakes.map(dot),
  );

  function showStep(seq) {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, x(Math.max(first, seq)));
    const key = (holder) => [
      s("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, stroke(holder.seat, "0,4 28,4")),
      seatBadge(holder.seat),
      h("span", nameOf(holder)),
    ];
    fill(
      legend,
      match.seats.map((holder) => h("li", key(holder), h("strong", percent(chancesAt(seq)[holder.seat])))),
    );
  }
  return { element: h("figure.chart", h("h3", "Chance of winning"), plot, legend), showStep };
}
