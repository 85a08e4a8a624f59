import { contests, findGame } from "../client/catalogue.js";
import { h } from "../ui/dom.js";
import { paged } from "../ui/paging.js";
import { heading, playerLink, RECORD_COLUMNS, table } from "../ui/widgets.js";

export const RATING_COLUMNS = [
  {
    title: "Rating",
    kind: "number strong",
    cell: (row) => row.rating.toFixed(1),
  },
  { title: "Matches", kind: "number optional", cell: (row) => row.matches },
  ...RECORD_COLUMNS,
];

export const RANK_COLUMN = { title: "#", kind: "rank", cell: (row) => h("span", { "data-rank": row.rank }, row.rank) };

export async function leaderboardScreen({ id }) {
  const games = await contests();
  const game = id ? await findGame(id) : games[0];
  const link = (one) => h("a", { href: `#/leaderboards/${one.id}`, "aria-current": one === game && "page" }, one.name);
  const ranking = table([RANK_COLUMN, { title: "Player", kind: "name", cell: playerLink }, ...RATING_COLUMNS]);
  const element = h(
    "div.page",
    heading("Leaderboards"),
    h("nav.pills", { "aria-label": "Games" }, games.map(link)),
    await paged(`/games/${game.id}/leaderboard`, {}, ranking, [
      `Nobody has finished a rated match of ${game.name}. `,
      h("a", { href: `#/new/${game.id}` }, "Be the first."),
    ]),
  );
  return { title: `${game.name} leaderboard`, element };
}
