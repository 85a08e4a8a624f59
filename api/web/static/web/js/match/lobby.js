// A match that waits for players: joining, leaving, and the link to share.

import { put, remove } from "../client/api.js";
import { me } from "../client/session.js";
import { decline } from "../forms/decline.js";
import { form } from "../forms/form.js";
import { seatsEditor, usualBot } from "../forms/seats.js";
import { signedIn } from "../forms/sign-in.js";
import { go } from "../router.js";
import { confirmed, copy, copyable, dialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { button, seatBadge } from "../ui/widgets.js";
import { nameOf, ordinal } from "../ui/words.js";

function contents(match, game, follower) {
  const name = me()?.name;
  const isCreator = match.creator === name;
  const isPrivate = match.visibility === "private";
  const link = `${location.origin}${location.pathname}#${follower.path}`;

  async function join(seat) {
    const warning = "Its creator chose the seed, and so can know every roll and every card.";
    if (match.seeded && !isCreator && !(await confirmed("This match is seeded", warning, "Join anyway"))) return;
    if (await signedIn()) await follower.join(seat);
  }

  /** A private match is closed to whoever has left it. */
  const depart = () => isPrivate && !isCreator && go("/");
  const leave = (seat) => remove(`${follower.path}/seats/${seat}`).then(depart);
  const refuse = async (seat) => (await decline(follower.path, seat)) && depart();

  async function cancel() {
    const consequence = "Nobody will be able to join it, and its link will lead to an aborted match.";
    if (await confirmed("Call off this match?", consequence, "Call it off")) await remove(follower.path);
  }

  function rewrite(seat) {
    const holder = seatsEditor(game, [usualBot(game)], { least: 1, most: 1, noun: "Holder", mayBeOpen: !isPrivate });
    const save = () => put(`${follower.path}/seats/${seat}`, holder.read()[0]);
    return dialog("Who takes this seat?", (close) =>
      form("Change the seat", () => save().then(close), holder.element),
    );
  }

  function offer({ seat, kind, invited, declined_by }) {
    const named = (words) => ({ "aria-label": `${words} the ${ordinal(seat + 1)} seat` });
    if (match.you.includes(seat)) return !isCreator && button("", "Leave", () => leave(seat), named("Leave"));
    if (kind !== "open") return null;
    if (isCreator && match.table_version > 1) return button("", "Change", () => rewrite(seat), named("Change"));
    if (declined_by) return null;
    if (!invited) return button(match.you.length ? "" : ".primary", "Take", () => join(seat), named("Take"));
    if (invited !== name) return null;
    return [button(".primary", "Accept the invitation", () => join(seat)), button("", "Decline", () => refuse(seat))];
  }

  function row(holder) {
    const { seat, kind, invited, declined_by, decline_reason } = holder;
    const you = match.you.includes(seat) && "you";
    return h(
      name && invited === name ? "li.invitation" : kind === "open" ? "li.vacant" : "li",
      seatBadge(seat),
      h(
        "div",
        h("strong", declined_by ? `${declined_by} declined` : nameOf(holder)),
        h("small", decline_reason ? `“${decline_reason}”` : you),
      ),
      offer(holder),
    );
  }

  const taken = match.seats.filter(({ kind }) => kind !== "open").length;
  const mayShare = (match.you.length > 0 || isCreator) && !isPrivate;
  const who = isPrivate ? "It is private, so only those who are invited can join." : mayShare && "Send this link to your friends.";
  return [
    h(
      "header",
      h("h2", `${taken} of ${match.seats.length} seats taken`),
      isCreator && button(".quiet", "Cancel the match", cancel),
    ),
    h("p.muted", who, " Play starts when every seat is taken."),
    mayShare &&
      h(
        "div.share",
        copyable(link, "Link to this match"),
        button(".primary", "Copy", () => copy(link, "link")),
      ),
    h("ol", match.seats.map(row)),
  ];
}

export function lobby(game, follower) {
  const element = h("section.card.lobby", { "aria-label": "Lobby", hidden: true });
  let drawn = null;

  function show({ match }) {
    element.hidden = match.status !== "open";
    const situation = JSON.stringify(!element.hidden && [match.seats, match.you, me()?.name]);
    if (situation !== drawn) fill(element, !element.hidden && contents(match, game, follower));
    drawn = situation;
  }
  return { element, show };
}
