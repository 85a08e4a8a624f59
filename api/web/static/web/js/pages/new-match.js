import { get, post } from "../client/api.js";
import { findGame } from "../client/catalogue.js";
import { clockEditor } from "../forms/clock.js";
import { field, form, section } from "../forms/form.js";
import { optionsEditor } from "../forms/options.js";
import { seatsEditor, usualSeats } from "../forms/seats.js";
import { signedIn } from "../forms/sign-in.js";
import { rulesPanel } from "../match/rules.js";
import { go } from "../router.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { mascot } from "../ui/mascot.js";
import { button, select } from "../ui/widgets.js";

const VISIBILITIES = [
  ["unlisted", "Anyone with the link"],
  ["public", "Everyone: list it"],
  ["private", "Only its players"],
];
const MOST_PACKS = 200;

function termsEditor(game, packs) {
  const clock = clockEditor();
  const visibility = select(VISIBILITIES, "unlisted");
  const pack = select(packs.map((one) => [one.digest, one.default ? one.name : `${one.name}, by ${one.uploaded_by}`]));
  const seed = h("input", { maxlength: 1000, autocapitalize: "off" });
  const rated = h("input", { type: "checkbox" });
  const element = h(
    "div.fields",
    clock.element,
    field("Who may watch", visibility, { pointer: "/visibility" }),
    packs.length > 1 && field("Pack", pack, { pointer: "/pack", hint: "The cards and maps to play with." }),
    field("Seed", seed, {
      pointer: "/seed",
      hint: "The same seed gives the same dice. Leave it empty for a fair match.",
    }),
    game.has_winner &&
      field("Rated", rated, { pointer: "/rated", hint: "It counts for the leaderboard, and needs a clock." }),
  );
  const read = () => ({
    clock: clock.read(),
    visibility: visibility.value,
    pack: pack.value,
    seed: seed.value || null,
    rated: rated.checked,
  });
  return { element, read };
}

async function showRules(game) {
  const rules = rulesPanel(game);
  await rules.onOpen();
  await dialog(`Rules of ${game.name}`, () => rules.panel);
}

export async function newMatchScreen({ id }) {
  const game = await findGame(id);
  const [schema, packs] = await Promise.all([
    get(`/games/${id}/schemas/options`),
    get(`/games/${id}/packs`, { limit: MOST_PACKS }),
  ]);
  const seats = seatsEditor(game, usualSeats(game), { least: game.min_seats, most: game.max_seats });
  const options = optionsEditor(schema);
  const terms = termsEditor(game, packs.results);

  async function create() {
    if (!(await signedIn())) return;
    const match = await post("/matches", { game: id, seats: seats.read(), options: options.read(), ...terms.read() });
    go(`/matches/${match.id}`);
  }

  const element = h(
    "div.page.slim",
    h(
      "header.profile",
      mascot(id),
      h("div", h("h1", game.name), h("p", game.summary)),
      button("", "Rules", () => showRules(game)),
    ),
    form(
      "Start the match",
      create,
      game.max_seats > 1 && section("Seats", seats.element),
      options.element && section("Options", options.element),
      section("Table", terms.element),
    ),
  );
  return { title: game.name, element };
}
