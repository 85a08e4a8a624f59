import { h } from "../ui/dom.js";
import { select } from "../ui/widgets.js";
import { clockTerms } from "../ui/words.js";
import { field } from "./form.js";

const CLOCKS = [
  { initial_seconds: 180, increment_seconds: 2 },
  { initial_seconds: 600, increment_seconds: 5 },
  { initial_seconds: 1800, increment_seconds: 10 },
  { seconds_per_move: 30 },
  { seconds_per_move: 300 },
  { seconds_per_move: 86400 },
];

export function clockEditor({ isNeeded = false } = {}) {
  const presets = CLOCKS.map((clock, index) => [String(index), clockTerms(clock)]);
  const choices = [...(isNeeded ? [] : [["", clockTerms(null)]]), ...presets, ["own", "Another…"]];
  const chosen = select(choices, isNeeded ? "1" : "", { onchange: showOwn });
  const minutes = h("input", { type: "number", min: 1, value: 15, required: true });
  const increment = h("input", { type: "number", min: 0, value: 10, required: true });
  const own = h("fieldset.items", field("Minutes each", minutes), field("Seconds added a move", increment));

  function showOwn() {
    own.hidden = own.disabled = chosen.value !== "own";
  }

  function read() {
    if (chosen.value !== "own") return CLOCKS[chosen.value] ?? null;
    return { initial_seconds: 60 * minutes.valueAsNumber, increment_seconds: increment.valueAsNumber };
  }

  showOwn();
  return { element: h("div.stack", field("Clock", chosen, { pointer: "/clock" }), own), read };
}
