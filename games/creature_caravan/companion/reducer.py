"""Folds events into the table."""

from msgspec.structs import replace

from games.core.tuples import put
from games.creature_caravan.companion import events as ev
from games.creature_caravan.companion.state import Table
from games.creature_caravan.world import events as world_events
from games.creature_caravan.world import reducer as world_reducer


def apply(table: Table, event: ev.Event) -> Table:
    match event:
        case ev.ReportsClosed():
            return replace(table, phase="automas")
        case ev.JourneyEnded():
            return replace(table, phase="scoring")
        case ev.ScoreReported():
            return replace(table, scores=(*table.scores, event.points))
        case ev.VerdictGiven():
            return replace(table, phase="over", verdicts=event.verdicts)
        case world_events.RollDiscarded():
            return replace(table, flaw=event.flaw)
    world = world_reducer.apply(table.world, event)
    match event:
        case world_events.Camped():
            return replace(table, world=world, camps=put(table.camps, event.player, event.space))
        case world_events.ZombieEvaded():
            return replace(table, world=world, evaded=(*table.evaded, event.player))
        case world_events.RoundBegan():
            return replace(table, world=world, phase="reporting", camps=(None,) * len(table.camps), evaded=())
    return replace(table, world=world, flaw=None)
