import msgspec
from msgspec.structs import replace

from games.core.chance import FastChance
from games.creature_caravan import GAME
from games.creature_caravan.commands import Keep, UseSlot
from tests.games.creature_caravan import builders as b
from tests.games.creature_caravan.builders import player, position


def shown(step, viewer):
    events = [GAME.redact(event, viewer) for event in step.events]
    view = GAME.view(step.state, viewer)
    return msgspec.json.encode(
        [view, events, [GAME.tell(one, b.PACK) for one in events], str(GAME.draw(view))]
    ).lower()


def test_only_the_searcher_sees_what_is_found_and_kept():
    state = replace(position(player(), player()), deck=("dragon", "mule", "mule"))
    found = GAME.play(state, 0, UseSlot(b.SEARCH, 1), FastChance(0))
    kept = GAME.play(found.state, 0, Keep("dragon"), FastChance(0))
    for step in (found, kept):
        assert [b"dragon" in shown(step, viewer) for viewer in (0, 1, "spectator")] == [True, False, False]


def test_the_score_that_others_see_leaves_out_treasures():
    state = position(player(treasures=["idol"]), player())
    assert [GAME.view(state, viewer).seats[0].score.total for viewer in (0, 1)] == [7, 3]
