"""Creature College: bid for creatures, build a lab, battle your neighbours and survive Kevin."""

from games.core.game import Game
from games.core.packs import shipped
from games.creature_college import (
    drawing,
    features,
    flow,
    heuristics,
    imagining,
    labels,
    pack_check,
    reducer,
    rules,
    scoring,
    setup,
    text,
    view,
)
from games.creature_college.bots import lookahead
from games.creature_college.commands import Command
from games.creature_college.events import Event
from games.creature_college.pack import Pack
from games.creature_college.state import MOST_SEATS, Options, State, initial

GAME: Game[State, Command, Event, view.View, Options, Pack] = Game(
    id="creature-college",
    name="Creature College",
    summary="Bid for creatures, build a lab, battle your neighbours and survive Kevin the Giga-Pig.",
    min_seats=2,
    max_seats=MOST_SEATS,
    rules=rules.BOOK.rules,
    command_type=Command,
    event_type=Event,
    view_type=view.View,
    options_type=Options,
    pack_type=Pack,
    default_pack=shipped(__name__, Pack),
    check_pack=pack_check.check,
    variants=[(seats, Options(stretch_goal_cards=seats == 5)) for seats in range(2, MOST_SEATS + 1)],
    initial=initial,
    start=setup.start,
    resolve=flow.resolve,
    apply=reducer.apply,
    to_act=flow.to_act,
    legal=flow.legal,
    outcome=scoring.outcome,
    view=view.view,
    redact=view.redact,
    imagine=imagining.imagine,
    secrets=view.secrets,
    reveals=view.reveals,
    label=labels.label,
    refs=drawing.refs,
    tell=text.tell,
    draw=drawing.draw,
    heuristics=heuristics.HEURISTICS,
    bots={"easy": lookahead.easy, "medium": lookahead.medium, "hard": lookahead.hard},
    features=features.features,
)
