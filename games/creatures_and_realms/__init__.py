"""Of Creatures and Realms: two summoners fight with one creature each, until a Realm falls."""

from games.bots.search import greedy
from games.core.game import Game
from games.core.packs import shipped
from games.creatures_and_realms import (
    drawing,
    features,
    flow,
    heuristics,
    pack,
    reducer,
    rules,
    setup,
    text,
    victory,
    view,
)
from games.creatures_and_realms.bots.planning import Planner
from games.creatures_and_realms.commands import Command
from games.creatures_and_realms.events import Event
from games.creatures_and_realms.imagining import imagine
from games.creatures_and_realms.state import Options, State, initial

GAME: Game[State, Command, Event, view.View, Options, pack.Pack] = Game(
    id="creatures-and-realms",
    name="Of Creatures and Realms",
    summary="Two summoners spend mana on creatures and Objects, and fight until one Realm crumbles.",
    min_seats=2,
    max_seats=2,
    rules=rules.BOOK.rules,
    command_type=Command,
    event_type=Event,
    view_type=view.View,
    options_type=Options,
    pack_type=pack.Pack,
    default_pack=shipped(__name__, pack.Pack),
    check_pack=pack.check,
    variants=[
        (2, Options()),
        (2, Options(decks=("dawn", "dusk"))),
        (2, Options(decks=("raiders", "raiders"))),
        (2, Options(decks=("giants", "dawn"), max_turns=12)),
    ],
    initial=initial,
    start=setup.start,
    resolve=flow.resolve,
    apply=reducer.apply,
    to_act=flow.to_act,
    legal=flow.legal,
    outcome=victory.outcome,
    view=view.view,
    redact=view.redact,
    imagine=imagine,
    secrets=view.secrets,
    reveals=view.reveals,
    label=text.label,
    refs=drawing.refs,
    tell=text.tell,
    draw=drawing.draw,
    bots={
        "easy": greedy(heuristics.HEURISTICS),
        "medium": Planner(beam=2, finalists=2, worlds=2, turns_ahead=0),
        "hard": Planner(beam=8, finalists=8, worlds=10, turns_ahead=2),
    },
    heuristics=heuristics.HEURISTICS,
    features=features.features,
    rateable=lambda options: options.decks is None or options.decks[0] == options.decks[1],
)
