// What can be done besides moving: the table's own commands, forks, links and the archive.

import { request } from "../client/api.js";
import { linkTo } from "../router.js";
import { confirmed, copy } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/widgets.js";
import { confirmationSwitch } from "./decision.js";
import { isOver } from "./follower.js";
import { mayFork, playOn } from "./fork.js";

const DOWNLOAD_MS = 60_000;

/** A plain link could not send the token that a private match needs. */
async function downloadArchive(match) {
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

const playedSeats = (match) => (match.status === "playing" ? match.you.filter((seat) => !match.seats[seat].quit) : []);

export function actionsPanel(game, send) {
  let state = null;
  const seatInView = () =>
    playedSeats(state.match).find((seat) => String(seat) === state.viewer) ?? playedSeats(state.match)[0];
  const lastMover = () => movers(state).findLast((seat) => playedSeats(state.match).includes(seat));

  async function leaveBy(type, question, consequence, yes) {
    const seat = seatInView();
    if (await confirmed(question, consequence, yes)) await send(seat, { type });
  }

  const action = (symbol, label, run, isOffered) => ({ element: button("", [icon(symbol), label], run), isOffered });
  const actions = [
    action(
      "undo",
      "Take back",
      () => send(lastMover(), { type: "offer_takeback" }),
      ({ match }) => lastMover() !== undefined && !match.takeback_offer,
    ),
    action(
      "cross",
      "Abort",
      () => leaveBy("abort", "Abort the match?", "It ends with no result.", "Abort"),
      ({ match }) =>
        seatInView() !== undefined && !match.rated && match.seats.some(({ seat }) => !movers(state).includes(seat)),
    ),
    action(
      "flag",
      "Resign",
      () => leaveBy("resign", "Resign?", `Seat ${seatInView()} gives up, and ranks last.`, "Resign"),
      () => seatInView() !== undefined,
    ),
    action(
      "fork",
      "Play on from here",
      () => playOn(game, state),
      ({ match, at }) => at !== null && mayFork(match),
    ),
    action(
      "link",
      "Copy link",
      () => copyLink(state),
      () => true,
    ),
    action(
      "download",
      "Archive",
      () => downloadArchive(state.match),
      ({ match }) => isOver(match),
    ),
  ];
  const preferences = confirmationSwitch();

  function show(next) {
    state = next;
    for (const { element, isOffered } of actions) element.hidden = !isOffered(state);
    preferences.hidden = !playedSeats(state.match).length;
  }

  return {
    element: h(
      "div.actions",
      h(
        "div.row",
        actions.map(({ element }) => element),
      ),
      preferences,
    ),
    show,
  };
}
