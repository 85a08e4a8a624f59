import { gameNames } from "../client/catalogue.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { mascot } from "../ui/mascot.js";
import { paged } from "../ui/paging.js";
import { heading } from "../ui/widgets.js";
import { describe, statusTag } from "./tournament.js";

export async function tournamentsScreen() {
  const gameName = await gameNames();
  const element = h("div.card.entries");
  const row = (one) =>
    h(
      "a.entry",
      { href: `#/tournaments/${one.id}` },
      mascot(one.game),
      h("div", h("strong", gameName(one.game)), h("small", describe(one))),
      statusTag(one),
    );
  const list = { element, add: (rows) => element.append(...rows.map(row)) };
  const page = h(
    "div.page",
    heading("Tournaments", h("a.button.primary", { href: "#/tournaments/new" }, icon("plus"), "New tournament")),
    await paged("/tournaments", {}, list, "There has been no tournament yet."),
  );
  return { title: "Tournaments", element: page };
}
