// A player's ratings and matches, and on your own page your token.

import { get } from "../client/api.js";
import { gameNames } from "../client/catalogue.js";
import { me, setPlayer } from "../client/session.js";
import { section } from "../forms/form.js";
import { confirmed, copy } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { mascot } from "../ui/mascot.js";
import { paged } from "../ui/paging.js";
import { button, empty, table } from "../ui/widgets.js";
import { ago } from "../ui/words.js";
import { RATING_COLUMNS } from "./leaderboard.js";
import { matchList } from "./match-list.js";

async function signOut() {
  const consequence = "Your token is the only way back to this name. Copy it first if you want to return.";
  if (await confirmed("Sign out?", consequence, "Sign out")) setPlayer(null);
}

function account() {
  return section(
    "Your token",
    h("p.muted", "It signs you in on another device, and lets your programs play as you. Keep it secret."),
    h(
      "div.row",
      button("", "Copy token", () => copy(me().token, "token")),
      button(".quiet", "Sign out", signOut),
    ),
  );
}

function ratings(rows, gameName) {
  const game = {
    title: "Game",
    kind: "name",
    cell: (row) => h("a", { href: `#/leaderboards/${row.game}` }, gameName(row.game)),
  };
  const { element, add } = table([game, ...RATING_COLUMNS]);
  add(rows);
  return rows.length ? element : empty("No rated match yet.");
}

export async function playerScreen({ id }) {
  const [player, gameName] = await Promise.all([get(`/players/${encodeURIComponent(id)}`), gameNames()]);
  const matches = await paged("/matches", { player: player.name, limit: 20 }, matchList(gameName), "No match to show.");
  const element = h(
    "div.page",
    h(
      "header.profile",
      mascot(player.name),
      h("div", h("h1", player.name), h("p", `Joined ${ago(player.created_at)}`)),
    ),
    player.name === me()?.name && account(),
    h("section.stack", h("h2", "Ratings"), ratings(player.ratings, gameName)),
    h("section.stack", h("h2", "Matches"), matches),
  );
  return { title: player.name, element };
}
