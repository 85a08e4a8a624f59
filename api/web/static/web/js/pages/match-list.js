// Matches as rows that link to them.

import { me } from "../client/session.js";
import { h } from "../ui/dom.js";
import { mascot } from "../ui/mascot.js";
import { tag } from "../ui/widgets.js";
import { ago, nameOf, verdictOf } from "../ui/words.js";

function standing(match) {
  if (match.status === "playing") {
    return match.to_act.some((seat) => match.you.includes(seat)) ? tag("Your turn", "urgent") : tag("Live", "good");
  }
  if (match.status === "open") {
    return match.seats.some((seat) => seat.invited && seat.invited === me()?.name)
      ? tag("Invited", "urgent")
      : tag("Open", "good");
  }
  return tag(verdictOf(match));
}

function row(match, gameName) {
  const notes = [gameName(match.game), match.rated && "rated", match.imported && "imported", ago(match.created_at)];
  return h(
    "a.entry",
    { href: `#/matches/${match.id}` },
    mascot(match.game),
    h(
      "div",
      h("strong", match.seats.map(nameOf).join(match.seats.length === 2 ? " v " : ", ")),
      h("small", notes.filter(Boolean).join(" · ")),
    ),
    standing(match),
  );
}

export function matchList(gameName, matches = []) {
  const element = h("div.card.entries");
  const add = (more) => element.append(...more.map((match) => row(match, gameName)));
  add(matches);
  return { element, add };
}
