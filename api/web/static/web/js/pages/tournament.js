// One tournament's standings, kept up to date while it runs.

import { get, post, remove } from "../client/api.js";
import { findGame } from "../client/catalogue.js";
import { isUnderWay, watchJob } from "../client/jobs.js";
import { me } from "../client/session.js";
import { refresh } from "../router.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { mascot } from "../ui/mascot.js";
import { button, playerLink, progressBar, RECORD_COLUMNS, table, tag } from "../ui/widgets.js";
import { ago, capitalised, counted } from "../ui/words.js";
import { RANK_COLUMN } from "./leaderboard.js";

const POLL_MS = 2000;
const TONES = { waiting: "urgent", queued: "good", running: "good", failed: "bad" };

export const statusTag = ({ status }) => tag(capitalised(status), TONES[status]);

export function describe({ entrants, rounds, creator, created_at }) {
  return [counted(entrants.length, "entrant"), counted(rounds, "round"), `by ${creator}`, ago(created_at)].join(" · ");
}

function standings(tournament) {
  const entrant = (row) => [
    playerLink(row),
    " ",
    tournament.entrants[row.entrant].accepted === false && tag("Invited"),
  ];
  const { element, add } = table([
    RANK_COLUMN,
    { title: "Entrant", kind: "name", cell: entrant },
    { title: "Points", kind: "number strong", cell: (row) => row.points },
    { title: "Played", kind: "number optional", cell: (row) => row.played },
    ...RECORD_COLUMNS,
  ]);
  add(tournament.standings);
  return element;
}

function answers(tournament, path) {
  const mine = tournament.entrants.findIndex((entrant) => entrant.name === me()?.name && entrant.accepted === false);
  const cancel = async () =>
    (await confirmed("Cancel the tournament?", "No more of its matches will start.", "Cancel it")) &&
    remove(path).then(refresh);
  return [
    tournament.status === "waiting" &&
      mine >= 0 && [
        button(".primary", "Accept the invitation", () => post(`${path}/entrants/${mine}`).then(refresh)),
        button("", "Decline", () => remove(`${path}/entrants/${mine}`).then(refresh)),
      ],
    isUnderWay(tournament) && tournament.creator === me()?.name && button(".quiet", "Cancel the tournament", cancel),
  ];
}

export async function tournamentScreen({ id, signal }) {
  const path = `/tournaments/${id}`;
  const first = await get(path, {}, signal);
  const game = await findGame(first.game);
  const element = h("div.page");

  function show(tournament) {
    const { progress, matches, error } = tournament;
    const matchLink = (match, index) =>
      h("a", { href: `#/matches/${match}`, "aria-label": `Match ${index + 1}` }, index + 1);
    fill(
      element,
      h(
        "header.profile",
        mascot(game.id),
        h("div", h("h1", `${game.name} tournament`), h("p", describe(tournament))),
        statusTag(tournament),
      ),
      error && h("p.muted", error),
      h("div.row", answers(tournament, path)),
      h("section.stack", h("h2", "Standings"), standings(tournament)),
      h(
        "section.stack",
        h("h2", "Matches"),
        h("p.muted", `${progress.done} of ${progress.total} played.`),
        isUnderWay(tournament) && progressBar(progress, "Matches played"),
        h("nav.pills", { "aria-label": "Matches" }, matches.map(matchLink)),
      ),
    );
  }

  show(first);
  watchJob(path, first, { everyMs: POLL_MS, signal, show });
  return { title: `${game.name} tournament`, element };
}
