import { gameNames } from "../client/catalogue.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { paged } from "../ui/paging.js";
import { heading } from "../ui/widgets.js";
import { tournamentList } from "./tournament-list.js";

export async function tournamentsScreen() {
  const element = h(
    "div.page",
    heading("Tournaments", h("a.button.primary", { href: "#/tournaments/new" }, icon("plus"), "New tournament")),
    await paged("/tournaments", { limit: 20 }, tournamentList(await gameNames()), "There has been no tournament yet."),
  );
  return { title: "Tournaments", element };
}
