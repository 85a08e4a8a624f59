// One match, to play, watch or replay. This only lays out the parts and joins them up.

import { get } from "../client/api.js";
import { findGame } from "../client/catalogue.js";
import { linkTo } from "../router.js";
import { h } from "../ui/dom.js";
import { mascot } from "../ui/mascot.js";
import { tabs } from "../ui/tabs.js";
import { iconButton, tag } from "../ui/widgets.js";
import { capitalised, clockTerms, humanised } from "../ui/words.js";
import { actionsPanel } from "./actions.js";
import { analysisPanel } from "./analysis.js";
import { auditPanel } from "./audit.js";
import { board } from "./board.js";
import { decision } from "./decision.js";
import { Follower, playedSeats } from "./follower.js";
import { logPanel } from "./log.js";
import { loupe } from "./loupe.js";
import { rulesPanel } from "./rules.js";
import { seatsPanel } from "./seats.js";
import { statusPanel } from "./status.js";
import { transport } from "./transport.js";

// Safari throws if a page rewrites its address too often, as dragging the slider would.
const ADDRESS_DELAY_MS = 300;

function termsOf(match, game) {
  const changed = Object.entries(match.options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(game.options[name]),
  );
  const source = match.forked_from;
  return [
    tag(match.rated ? "Rated" : "Unrated", match.rated ? "good" : "plain"),
    match.clock && tag(clockTerms(match.clock)),
    tag(capitalised(match.visibility)),
    match.seeded && tag("Seeded", "urgent"),
    match.imported && tag("Imported"),
    match.pack !== game.packs[0].digest && tag("Other pack"),
    changed.map(([name, value]) =>
      tag(value === true ? humanised(name) : `${humanised(name)}: ${value === false ? "no" : value}`),
    ),
    source &&
      h("a.tag", { href: linkTo(`/matches/${source.match}`, { at: source.seq }) }, `Fork of step ${source.seq}`),
  ];
}

/** Keeps the address bar a link to what is on screen. */
function addressKeeper(signal) {
  let timer;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return {
    show({ match, at, eyes }) {
      const [from, to] = [location.hash, linkTo(`/matches/${match.id}`, { at, seat: eyes })];
      clearTimeout(timer);
      if (from === to) return;
      timer = setTimeout(() => location.hash === from && history.replaceState(null, "", to), ADDRESS_DELAY_MS);
    },
  };
}

function listenForKeys(keys, signal) {
  function onKey(event) {
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (isTaken || !Object.hasOwn(keys, event.key) || event.target.closest("input, select, textarea, dialog")) return;
    event.preventDefault();
    keys[event.key]();
  }
  addEventListener("keydown", onKey, { signal });
}

export async function matchScreen({ id, query, signal }) {
  const match = await get(`/matches/${id}`, {}, signal);
  const game = await findGame(match.game);
  const offline = document.getElementById("offline");
  const follower = new Follower(match, { signal, onChange, onConnection: (isUp) => (offline.hidden = isUp) });

  const closeUp = loupe();
  const picture = board({ onPick: (ref) => choice.pick(ref), onInspect: closeUp.show });
  const choice = decision(follower, picture);
  const status = statusPanel(game, follower, choice.send);
  const seats = seatsPanel(game, signal);
  const actions = actionsPanel(game, choice.send);
  const replay = transport(follower, signal);
  const log = logPanel(follower.path, replay.jump);
  const analysis = analysisPanel(follower, replay.jump, signal);
  const panels = tabs([log, rulesPanel(game), auditPanel(follower, signal), analysis]);
  const address = addressKeeper(signal);
  const latest = h("p.latest", { "aria-live": "polite" });

  const element = h(
    "div.match",
    h(
      "div.about",
      h(
        "header.title",
        mascot(game.id),
        h("h1", game.name),
        iconButton("zoom", "Enlarge the board", picture.toggleZoom),
      ),
      seats.element,
      h("div.extras", actions.element, h("div.terms", termsOf(match, game))),
    ),
    h(
      "div.side",
      h(
        "section.card.dock",
        { "aria-label": "Play" },
        closeUp.element,
        status.element,
        latest,
        choice.refusal,
        choice.element,
        replay.element,
      ),
      panels.element,
    ),
    picture.element,
  );

  function onChange(state) {
    const { at, then, entries } = state;
    element.classList.toggle("seated", playedSeats(state.match).length > 0);
    element.classList.toggle("looking-back", at !== null);
    element.dataset.status = state.match.status;
    element.dataset.step = then.version;
    latest.textContent = entries[then.version - 1]?.text ?? "";
    closeUp.show(null);
    picture.show(state.picture);
    panels.offer(analysis.title, state.match.status === "finished" && game.has_winner);
    for (const part of [choice, status, seats, actions, replay, log, analysis, address]) part.show(state);
  }

  listenForKeys({ ...replay.keys, Escape: choice.clear }, signal);
  signal.addEventListener("abort", () => (offline.hidden = true));
  follower.start({ at: /^\d+$/.test(query.at) ? Number(query.at) : null, eyes: query.seat ?? null });
  return { title: game.name, element };
}
