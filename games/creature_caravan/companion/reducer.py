"""Folds events into the table."""

from msgspec.structs import replace

from games.core.reducers import Reducers
from games.core.tuples import put
from games.creature_caravan.companion import events as ev
from games.creature_caravan.companion.state import Table
from games.creature_caravan.world import events as world_events
from games.creature_caravan.world import reducer as world_reducer

_REDUCERS: Reducers[Table] = Reducers()
apply = _REDUCERS.apply


@_REDUCERS.add
def _world_event(table: Table, event: world_events.WorldEvent) -> Table:
    """The functions below take over some of these."""
    return replace(table, world=world_reducer.apply(table.world, event), flaw=None)


@_REDUCERS.add
def _roll_discarded(table: Table, event: world_events.RollDiscarded) -> Table:
    return replace(table, flaw=event.flaw)


@_REDUCERS.add
def _camped(table: Table, event: world_events.Camped) -> Table:
    camps = put(table.camps, event.player, event.space)
    return replace(table, world=world_reducer.apply(table.world, event), camps=camps)


@_REDUCERS.add
def _zombie_evaded(table: Table, event: world_events.ZombieEvaded) -> Table:
    return replace(table, world=world_reducer.apply(table.world, event), evaded=(*table.evaded, event.player))


@_REDUCERS.add
def _round_began(table: Table, event: world_events.RoundBegan) -> Table:
    world = world_reducer.apply(table.world, event)
    return replace(table, world=world, phase="reporting", camps=(None,) * len(table.camps), evaded=())


@_REDUCERS.add
def _reports_closed(table: Table, event: ev.ReportsClosed) -> Table:
    return replace(table, phase="automas")


@_REDUCERS.add
def _journey_ended(table: Table, event: ev.JourneyEnded) -> Table:
    return replace(table, phase="scoring")


@_REDUCERS.add
def _score_reported(table: Table, event: ev.ScoreReported) -> Table:
    return replace(table, scores=(*table.scores, event.points))


@_REDUCERS.add
def _verdict_given(table: Table, event: ev.VerdictGiven) -> Table:
    return replace(table, phase="over", verdicts=event.verdicts)
