// Where the match stands, in a headline, with whatever answer that calls for.

import { post } from "../client/api.js";
import { me } from "../client/session.js";
import { go, setTitle } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { humanised, namesOf, verdictOf } from "../ui/words.js";
import { isOver, playedSeats } from "./follower.js";
import { seatsLike } from "./fork.js";
import { lobby } from "./lobby.js";

const isMyMove = (match) => playedSeats(match).some((seat) => match.to_act.includes(seat));

function headline({ match, at }, game) {
  if (match.status === "open") return "Waiting for players";
  if (isOver(match)) return match.result && !game.has_winner ? "Finished" : verdictOf(match);
  if (at !== null) return isMyMove(match) ? "Looking back. It is your move." : "Looking back";
  if (match.legal.length) return match.you.length > 1 ? `Your move, seat ${match.viewer}` : "Your move";
  return match.to_act.length ? `Waiting for ${namesOf(match, match.to_act)}` : "An automa is moving";
}

function takebackOffer(match, send) {
  const { seat, waiting_for, to_seq } = match.takeback_offer;
  const asked = waiting_for.find((other) => match.you.includes(other));
  const answer = (classes, label, from, type) => button(classes, label, () => send(from, { type }));
  const answers =
    asked === undefined
      ? match.you.includes(seat) && answer("", "Withdraw", seat, "decline_takeback")
      : [answer(".primary", "Agree", asked, "accept_takeback"), answer("", "Decline", asked, "decline_takeback")];
  return h("div.offer", h("p", `${namesOf(match, [seat])} asks to go back to step ${to_seq}.`), h("div.row", answers));
}

async function playAgain(match) {
  const { game, options, visibility, rated, clock } = match;
  // A rated match takes the default pack, which an upgrade may have changed.
  const pack = rated ? null : match.pack;
  const again = await post("/matches", { game, options, pack, visibility, rated, clock, seats: seatsLike(match) });
  go(`/matches/${again.id}`);
}

function ending(match, follower) {
  return [
    match.result && h("p.muted", `${humanised(match.result.reason)}.`),
    h(
      "div.row",
      match.you.length > 0 && button(".primary", "Play again", () => playAgain(match)),
      button("", "Replay from the start", () => follower.goTo(1)),
    ),
  ];
}

export function statusPanel(game, follower, send) {
  const title = h("h2", { "aria-live": "polite" });
  const details = h("div.stack");
  const element = h("div.status", title, details);
  let drawn = null;

  function detailsOf({ match, at }) {
    if (match.status === "open") return lobby(match, follower);
    if (isOver(match)) return ending(match, follower);
    if (!playedSeats(match).length) return null;
    if (at !== null) return button("", "Back to the match", () => follower.goTo(null));
    return match.takeback_offer && takebackOffer(match, send);
  }

  function show(state) {
    const { match, at } = state;
    const words = headline(state, game);
    if (title.textContent !== words) title.textContent = words;
    element.dataset.mood = isMyMove(match) ? "urgent" : isOver(match) ? "calm" : "waiting";
    setTitle(isMyMove(match) ? `Your move · ${game.name}` : game.name);
    // Buttons that are drawn afresh lose a click that has begun, so they change only when they must.
    const situation = JSON.stringify([
      at === null,
      match.status,
      match.takeback_offer,
      match.you,
      me()?.name,
      match.status === "open" && match.version,
    ]);
    if (situation !== drawn) fill(details, detailsOf(state));
    drawn = situation;
  }
  return { element, show };
}
