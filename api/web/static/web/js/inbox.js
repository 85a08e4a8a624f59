// What waits for the player: invitations and turns.

import { get } from "./client/api.js";
import { gameNames } from "./client/catalogue.js";
import { me } from "./client/session.js";
import { listen } from "./client/stream.js";
import { coalesced } from "./client/timing.js";
import { h } from "./ui/dom.js";
import { toast } from "./ui/toasts.js";

const ANNOUNCEMENTS = { invited: "You are invited to", takeback_offered: "A takeback is asked for in" };

let waiting = [];
let listening = null;

export const waitingMatches = () => waiting;

const isOnScreen = (matchId) => location.hash.startsWith(`#/matches/${matchId}`);

async function fetchWaiting({ name }) {
  const [open, mine] = await Promise.all([
    get("/matches", { status: "open", player: name }),
    get("/matches", { my_turn: true }),
  ]);
  return [...open.results.filter((match) => match.seats.some((seat) => seat.invited === name)), ...mine.results];
}

/** Fires `inboxchange` on the window. If the server is away, the next news brings another try. */
export const checkInbox = coalesced(async () => {
  waiting = me() ? await fetchWaiting(me()).catch(() => waiting) : [];
  const count = document.getElementById("waiting");
  count.textContent = waiting.filter((match) => !isOnScreen(match.id)).length;
  count.title = "Matches that wait for you";
  count.hidden = count.textContent === "0";
  dispatchEvent(new Event("inboxchange"));
});

async function onEvent(kind, news) {
  if (isOnScreen(news.match)) return;
  checkInbox();
  if (kind in ANNOUNCEMENTS) {
    const game = (await gameNames())(news.game);
    toast([`${ANNOUNCEMENTS[kind]} `, h("a", { href: `#/matches/${news.match}` }, game), "."]);
  }
}

/** Follows the news of whoever is now signed in. */
export function watchInbox() {
  listening?.abort();
  listening = new AbortController();
  if (me()) listen("/me/stream", { signal: listening.signal, onEvent });
  checkInbox();
}
