"""The Bond Track: Class Critters cards as rewards, which a teacher marks and pupils scratch."""

from games.class_critters.classroom import (
    drawing,
    flow,
    heuristics,
    pack,
    reducer,
    rules,
    state,
    term,
    text,
    view,
)
from games.class_critters.classroom.commands import Command
from games.class_critters.classroom.events import Event
from games.core.game import Game
from games.core.packs import shipped

GAME: Game[state.State, Command, Event, view.View, state.Options, pack.Pack] = Game(
    id="critter-classroom",
    name="Critter Classroom",
    summary="A teacher rewards pupils with Class Critters cards, which grow up as their Bond Tracks fill.",
    min_seats=2,
    max_seats=36,
    rules=rules.BOOK.rules,
    command_type=Command,
    event_type=Event,
    view_type=view.View,
    options_type=state.Options,
    pack_type=pack.Pack,
    default_pack=shipped(__name__, pack.Pack),
    check_pack=pack.check,
    variants=[(seats, state.Options()) for seats in (25, 2, 3, 4, 5, 6, 36)],
    initial=state.initial,
    start=term.start,
    resolve=flow.resolve,
    apply=reducer.apply,
    to_act=flow.to_act,
    legal=flow.legal,
    outcome=term.outcome,
    view=view.view,
    imagine=view.imagine,
    label=text.label,
    refs=drawing.refs,
    tell=text.tell,
    draw=drawing.draw,
    bots={"easy": heuristics.even_handed},
    rivals=False,
    host=0,
    rateable=lambda options: False,
)
