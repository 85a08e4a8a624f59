import { get, post } from "../client/api.js";
import { contests } from "../client/catalogue.js";
import { clockEditor } from "../forms/clock.js";
import { field, form, section } from "../forms/form.js";
import { optionsEditor } from "../forms/options.js";
import { ME, seatsEditor, usualBot } from "../forms/seats.js";
import { signedIn } from "../forms/sign-in.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { heading, select } from "../ui/widgets.js";

export async function newTournamentScreen({ query }) {
  const games = await contests();
  const game = games.find((one) => one.id === query.game) ?? games[0];
  const chooser = select(
    games.map((one) => [one.id, one.name]),
    game.id,
    { onchange: () => go("/tournaments/new", { game: chooser.value }) },
  );
  const entrants = seatsEditor(game, [ME, usualBot(game)], {
    least: 2,
    most: Infinity,
    noun: "Entrant",
    pointer: "/entrants",
    mayBeOpen: false,
  });
  const rounds = h("input", { type: "number", min: 1, value: 1, required: true });
  const rated = h("input", { type: "checkbox" });
  const clock = clockEditor({ isNeeded: true });
  const options = optionsEditor(await get(`/games/${game.id}/schemas/options`));

  async function create() {
    if (!(await signedIn())) return;
    const body = {
      game: game.id,
      entrants: entrants.read(),
      rounds: rounds.valueAsNumber,
      clock: clock.read(),
      rated: rated.checked,
      options: options.read(),
    };
    go(`/tournaments/${(await post("/tournaments", body)).id}`);
  }

  const element = h(
    "div.page.slim",
    heading("New tournament"),
    form(
      "Create the tournament",
      create,
      section(
        "Terms",
        h(
          "div.fields",
          field("Game", chooser, { pointer: "/game" }),
          field("Rounds", rounds, { pointer: "/rounds", hint: "In a round, every two entrants play once." }),
          clock.element,
          field("Rated", rated, { pointer: "/rated", hint: "Its matches count for the leaderboard." }),
        ),
      ),
      section("Entrants", entrants.element),
      options.element && section("Options", options.element),
    ),
  );
  return { title: "New tournament", element };
}
