// Small parts that several screens share.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { nameOf } from "./words.js";

const SEAT_COLOURS = 6;

/** While its action runs it ignores clicks. It is not disabled, which would drop the keyboard's focus. */
export function button(classes, label, action, attributes = {}) {
  const element = h(`button${classes}`, { type: "button", onclick: run, ...attributes }, label);
  async function run() {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      element.removeAttribute("aria-busy");
    }
  }
  return element;
}

export function iconButton(name, label, action) {
  return button(".quiet.square", icon(name), action, { "aria-label": label, title: label });
}

/** `choices` are [value, label] pairs, with strings as values. */
export function select(choices, chosen, attributes = {}) {
  return h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** The class that gives a seat the colour that it has in the pictures. */
export const seatColour = (seat) => `seat-${seat % SEAT_COLOURS}`;

export const seatBadge = (seat) => h(`span.badge.${seatColour(seat)}`, seat + 1);

export const tag = (words, tone = "plain") => h(`span.tag.${tone}`, words);

export function playerLink(holder) {
  if (holder.kind === "bot" || !holder.name) return nameOf(holder);
  return h("a", { href: `#/players/${encodeURIComponent(holder.name)}` }, nameOf(holder));
}

export const heading = (title, ...tools) => h("header.page-heading", h("h1", title), h("div.row", tools));

export const empty = (...words) => h("p.empty", words);

export function progressBar({ done, total }, label) {
  return h("progress", { value: total ? done : null, max: total || null, "aria-label": label });
}

/** A column is `{ title, cell(row), kind }`, where `kind` is its cells' class. */
export function table(columns) {
  const body = h("tbody");
  const titles = columns.map(({ title, kind }) => h("th", { scope: "col", class: kind }, title));
  return {
    element: h("div.card.table", h("table", h("thead", h("tr", titles)), body)),
    add(rows) {
      body.append(
        ...rows.map((row) =>
          h(
            "tr",
            columns.map(({ cell, kind }) => h("td", { class: kind }, cell(row))),
          ),
        ),
      );
    },
  };
}

export const RECORD_COLUMNS = [
  { title: "Won", kind: "number", cell: (row) => row.wins },
  { title: "Drawn", kind: "number optional", cell: (row) => row.draws },
  { title: "Lost", kind: "number", cell: (row) => row.losses },
];
