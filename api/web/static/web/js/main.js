// The routes, and the masthead around them.

import { Problem } from "./client/api.js";
import { me } from "./client/session.js";
import { signedIn } from "./forms/sign-in.js";
import { checkInbox, watchInbox } from "./inbox.js";
import { matchScreen } from "./match/screen.js";
import { homeScreen } from "./pages/home.js";
import { leaderboardScreen } from "./pages/leaderboard.js";
import { matchesScreen } from "./pages/matches.js";
import { newMatchScreen } from "./pages/new-match.js";
import { newTournamentScreen } from "./pages/new-tournament.js";
import { playerScreen } from "./pages/player.js";
import { tournamentScreen } from "./pages/tournament.js";
import { tournamentsScreen } from "./pages/tournaments.js";
import { refresh, startRouter } from "./router.js";
import { fill, h } from "./ui/dom.js";
import { mascot } from "./ui/mascot.js";
import { toast } from "./ui/toasts.js";
import { button } from "./ui/widgets.js";

const ROUTES = [
  [/^\/$/, homeScreen],
  [/^\/new\/([\w-]+)$/, newMatchScreen],
  [/^\/matches$/, matchesScreen],
  [/^\/matches\/([\w-]+)$/, matchScreen],
  [/^\/leaderboards(?:\/([\w-]+))?$/, leaderboardScreen],
  [/^\/players\/([^/]+)$/, playerScreen],
  [/^\/tournaments$/, tournamentsScreen],
  [/^\/tournaments\/new$/, newTournamentScreen],
  [/^\/tournaments\/([\w-]+)$/, tournamentScreen],
];

function showPlayer() {
  const name = me()?.name;
  const account = name
    ? h("a", { href: `#/players/${encodeURIComponent(name)}` }, mascot(name), h("span", name))
    : button("", "Sign in", async () => (await signedIn()) && refresh());
  fill(document.getElementById("account"), account);
  watchInbox();
}

function markSection() {
  const section = (hash) => hash.split(/[/?]/)[1]?.replace("new", "") ?? "";
  for (const link of document.querySelectorAll(".masthead nav a[href^='#']")) {
    link.ariaCurrent = section(link.hash) === section(location.hash) ? "page" : null;
  }
}

/** A refusal that no form has shown becomes a toast. A request that was dropped on leaving a screen is no news. */
function onUnhandled(event) {
  if (event.reason instanceof Problem) toast(event.reason.message, "bad");
  else if (event.reason?.name !== "AbortError") return;
  event.preventDefault();
}

addEventListener("unhandledrejection", onUnhandled);
addEventListener("playerchange", showPlayer);
addEventListener("playerchange", () => me() || refresh());
addEventListener("hashchange", markSection);
addEventListener("hashchange", checkInbox);
showPlayer();
markSection();
startRouter(ROUTES);
