"""Folds events into the table."""

from msgspec.structs import replace

from games.core.tuples import put
from games.creature_caravan.companion import events as ev
from games.creature_caravan.companion.state import Table
from games.creature_caravan.world import events as world_events
from games.creature_caravan.world import reducer as world_reducer


def _apply_to_world(table: Table, event: world_events.WorldEvent) -> Table:
    table = replace(table, world=world_reducer.apply(table.world, event), flaw=None)
    match event:
        case world_events.Camped(player, space):
            return replace(table, camps=put(table.camps, player, space))
        case world_events.ZombieEvaded(player):
            return replace(table, evaded=(*table.evaded, player))
        case world_events.RollDiscarded(_, _, flaw):
            return replace(table, flaw=flaw)
        case world_events.RoundBegan():
            return replace(table, phase="reporting", camps=(None,) * len(table.camps), evaded=())
    return table


def apply(table: Table, event: ev.Event) -> Table:
    match event:
        case ev.ReportsClosed():
            return replace(table, phase="automas")
        case ev.JourneyEnded():
            return replace(table, phase="scoring")
        case ev.ScoreReported(_, points):
            return replace(table, scores=(*table.scores, points))
        case ev.VerdictGiven(verdicts):
            return replace(table, phase="over", verdicts=verdicts)
    return _apply_to_world(table, event)
