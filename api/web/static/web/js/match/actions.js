// What can be done besides moving: the table's own commands, forks, links and the archive.

import { getBlob, remove } from "../client/api.js";
import { hostOf } from "../client/catalogue.js";
import { guest, me } from "../client/session.js";
import { linkTo } from "../router.js";
import { confirmed, copy } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { button, iconButton } from "../ui/widgets.js";
import { capitalised, nameOf } from "../ui/words.js";
import { isOver, playedSeats } from "./follower.js";
import { mayFork, playOn } from "./fork.js";

/** A plain link could not send the token that a private match needs. */
const downloadArchive = async ({ match }) => saveFile(`${match.id}.json`, await getBlob(`/matches/${match.id}/archive`));

/** In a game with a host, a seat's link cannot give up the seat. */
const mayResign = (state) => ownSeat(state) !== undefined && !(guest() && hostOf(state.match.game) !== null);

/** Once the match is over anyone may look through any eyes, so the link holds those in use even if none were chosen. */
function copyLink({ match, at, eyes, viewer }) {
  const link = linkTo(`/matches/${match.id}`, { at, seat: isOver(match) ? viewer : eyes });
  return copy(location.origin + location.pathname + link, "link");
}

/** Of the caller's seats, the one in view. */
function ownSeat({ match, viewer }) {
  return playedSeats(match).find((seat) => String(seat) === viewer) ?? playedSeats(match)[0];
}

async function leaveBy(type, seat, send, consequence) {
  const verb = capitalised(type);
  if (await confirmed(`${verb} the match?`, consequence, verb)) await send(seat, { type });
}

function abort({ match, allowed }, { send }) {
  const consequence = match.tournament ? "In a tournament, that counts as your loss." : "It ends with no result.";
  return leaveBy("abort", allowed.abort.seat, send, consequence);
}

function resign(state, { game, send }) {
  const { match } = state;
  const seat = ownSeat(state);
  const [who, s] = match.you.length > 1 ? [nameOf(match.seats[seat]), "s"] : ["You", ""];
  const isContest = game.has_winner && match.seats.length > 1;
  const consequence = isContest ? `${who} give${s} up, and rank${s} last.` : `${who} leave${s} the match for good.`;
  return leaveBy("resign", seat, send, consequence);
}

function mayCancel({ match }) {
  const isBetweenBots = match.seats.every(({ kind, quit }) => kind === "bot" || quit);
  const isOwn = !guest() && match.creator === me()?.name && !match.rated && !match.tournament;
  return match.status === "playing" && match.table_version > 1 && isBetweenBots && isOwn;
}

async function cancel({ match }) {
  const consequence = "The bots stop, and it ends with no result.";
  if (await confirmed("Call off this match?", consequence, "Call it off")) await remove(`/matches/${match.id}`);
}

/** `place` is "dock" for what must be in reach of a thumb, and "title" for what needs only its symbol. */
const ACTIONS = [
  {
    label: "Take back",
    symbol: "undo",
    place: "dock",
    isOffered: ({ allowed, isLive }) => isLive && Boolean(allowed.takeback),
    tip: ({ allowed, entries }) => entries[allowed.takeback.seq - 1]?.text ?? "",
    run: ({ allowed, match }, { send }) => send(allowed.takeback.seat, { type: "offer_takeback" }, match.version),
  },
  { label: "Abort", symbol: "cross", isOffered: ({ allowed }) => allowed.abort?.not_before === null, run: abort },
  { label: "Resign", symbol: "flag", isOffered: mayResign, run: resign },
  { label: "Cancel the match", symbol: "cross", isOffered: mayCancel, run: cancel },
  {
    label: "Play on from here",
    symbol: "fork",
    isOffered: ({ match, at }) => at !== null && mayFork(match),
    run: (state, { game }) => playOn(game, state),
  },
  { label: "Copy link", symbol: "link", place: "title", isOffered: () => true, run: copyLink },
  { label: "Archive", symbol: "download", place: "title", isOffered: ({ match }) => isOver(match), run: downloadArchive },
];

export function actionsPanel(game, send) {
  let state = null;
  const buttons = ACTIONS.map(({ label, symbol, place, run }) => {
    const act = () => run(state, { game, send });
    return place === "title" ? iconButton(symbol, label, act) : button("", [icon(symbol), label], act);
  });
  const placed = (place) => buttons.filter((_, index) => ACTIONS[index].place === place);

  function show(next) {
    state = next;
    ACTIONS.forEach(({ isOffered, tip }, index) => {
      buttons[index].hidden = !isOffered(state);
      if (tip && !buttons[index].hidden) buttons[index].title = tip(state);
    });
  }
  return { element: h("div.actions", placed()), inDock: placed("dock"), inTitle: placed("title"), show };
}
