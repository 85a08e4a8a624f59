"""Creature Caravan in Veteran Mode: reach Eastrey with 100 points, ahead of the rival caravans."""

from games.core.game import Game
from games.core.training import shipped_weights
from games.creature_caravan import reducer, revisions, rulebook, state, view
from games.creature_caravan.bots import features, imagining, training
from games.creature_caravan.commands import Command
from games.creature_caravan.display import drawing, guide, labels, text, words
from games.creature_caravan.events import Event
from games.creature_caravan.pack import checks, shape
from games.creature_caravan.rules import flow, setup, victory
from games.creature_caravan.world.state import Options

_WEIGHTS = shipped_weights(f"{__name__}.bots")

GAME: Game[state.State, Command, Event, view.View, Options, shape.Pack] = Game(
    id="creature-caravan",
    name="Creature Caravan",
    summary="Place dice, recruit creatures and reach Eastrey with 100 points, against automas.",
    min_seats=1,
    max_seats=shape.MOST_SEATS,
    goal=guide.GOAL,
    rules=rulebook.BOOK.rules,
    command_type=Command,
    event_type=Event,
    view_type=view.View,
    options_type=Options,
    pack_type=shape.Pack,
    default_pack=shape.default_pack,
    check_pack=checks.check,
    pack_version=checks.version_needed,
    variants=[
        (1, Options()),
        (1, Options(automas=1, limiting_dice=True)),
        (2, Options(co_op=True)),
        (2, Options(automas=3, more_competition=True)),
        (3, Options(negative_effects=True)),
        (3, Options(automas=4, limiting_dice=True, co_op=True, more_competition=True, negative_effects=True)),
    ],
    initial=setup.initial,
    start=setup.start,
    resolve=flow.resolve,
    apply=reducer.apply,
    to_act=flow.to_act,
    legal=flow.legal,
    outcome=victory.outcome,
    details_type=victory.Details,
    scores=victory.scores,
    server_command=flow.server_command,
    view=view.view,
    redact=view.redact,
    imagine=imagining.imagine,
    secrets=view.secrets,
    reveals=view.reveals,
    label=labels.label,
    refs=labels.refs,
    tell=words.tell,
    draw=drawing.draw,
    describe=text.describe,
    prompt=guide.prompt,
    explain=guide.explain,
    warning=guide.warning,
    bots=training.TRAINING.bots(_WEIGHTS),
    heuristics=training.TRAINING.heuristics(_WEIGHTS),
    training=training.TRAINING,
    features=features.features,
    rateable=lambda options: not options.co_op,
    rivals=False,
    rules_version=revisions.HISTORY.newest,
    revisions=revisions.HISTORY.all,
    earlier=lambda rules_version: {"default_pack": shape.first_default_pack},
)
