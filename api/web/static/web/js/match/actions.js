// What can be done besides moving: the table's own commands, forks, links and the archive.

import { request } from "../client/api.js";
import { linkTo } from "../router.js";
import { confirmed, copy } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/widgets.js";
import { capitalised } from "../ui/words.js";
import { confirmationSwitch } from "./decision.js";
import { isOver, playedSeats } from "./follower.js";
import { mayFork, playOn } from "./fork.js";

const DOWNLOAD_MS = 60_000;

/** A plain link could not send the token that a private match needs. */
async function downloadArchive({ match }) {
  const href = URL.createObjectURL(await (await request("GET", `/matches/${match.id}/archive`)).blob());
  h("a", { href, download: `${match.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function copyLink({ match, at, eyes }) {
  return copy(location.origin + location.pathname + linkTo(`/matches/${match.id}`, { at, seat: eyes }), "link");
}

/** The seats that have sent something since the start, the latest last. */
function movers({ entries }) {
  const start = entries.findIndex((entry) => entry.events.some((event) => event.type === "match_started"));
  return entries.slice(start).map((entry) => entry.seat);
}

/** Of the caller's seats, the one in view. */
function ownSeat({ match, viewer }) {
  return playedSeats(match).find((seat) => String(seat) === viewer) ?? playedSeats(match)[0];
}

const lastOwnMover = (state) => movers(state).findLast((seat) => playedSeats(state.match).includes(seat));

function mayAbort(state) {
  const moved = new Set(movers(state));
  return ownSeat(state) !== undefined && !state.match.rated && state.match.seats.some(({ seat }) => !moved.has(seat));
}

async function leaveBy(type, state, send, consequence) {
  const verb = capitalised(type);
  if (await confirmed(`${verb} the match?`, consequence, verb)) await send(ownSeat(state), { type });
}

const ACTIONS = [
  {
    label: "Take back",
    symbol: "undo",
    isOffered: (state) => lastOwnMover(state) !== undefined && !state.match.takeback_offer,
    run: (state, { send }) => send(lastOwnMover(state), { type: "offer_takeback" }),
  },
  {
    label: "Abort",
    symbol: "cross",
    isOffered: mayAbort,
    run: (state, { send }) => leaveBy("abort", state, send, "It ends with no result."),
  },
  {
    label: "Resign",
    symbol: "flag",
    isOffered: (state) => ownSeat(state) !== undefined,
    run: (state, { send }) => leaveBy("resign", state, send, `Seat ${ownSeat(state)} gives up, and ranks last.`),
  },
  {
    label: "Play on from here",
    symbol: "fork",
    isOffered: ({ match, at }) => at !== null && mayFork(match),
    run: (state, { game }) => playOn(game, state),
  },
  { label: "Copy link", symbol: "link", isOffered: () => true, run: copyLink },
  { label: "Archive", symbol: "download", isOffered: ({ match }) => isOver(match), run: downloadArchive },
];

export function actionsPanel(game, send) {
  let state = null;
  const buttons = ACTIONS.map(({ label, symbol, run }) =>
    button("", [icon(symbol), label], () => run(state, { game, send })),
  );
  const preferences = confirmationSwitch();

  function show(next) {
    state = next;
    ACTIONS.forEach(({ isOffered }, index) => (buttons[index].hidden = !isOffered(state)));
    preferences.hidden = !playedSeats(state.match).length;
  }
  return { element: h("div.actions", h("div.row", buttons), preferences), show };
}
