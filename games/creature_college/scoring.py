"""The scoring pad, and who wins."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

import msgspec

from games.core.records import Outcome
from games.core.tuples import put, ranks_by
from games.creature_college.pack import ELEMENTS, Mission
from games.creature_college.state import Score, State

#: A number for each element, in the order of `ELEMENTS`. Here an element is its index in that order.
PerElement: TypeAlias = tuple[int, ...]


def collection(state: State, seat: int) -> tuple[PerElement, list[str]]:
    """How many creatures of each element the seat owns, and its wild cards."""
    student, faces = state.students[seat], state.pack.creature
    owned = student.ready + student.turned
    elements = [faces[card].element for card in owned]
    return tuple(map(elements.count, ELEMENTS)), [card for card in owned if faces[card].element == "wild"]


def ability_boxes(state: State, seat: int) -> PerElement:
    card = state.students[seat].ability
    ability = state.pack.ability[card] if card else None
    return tuple([ability.amount if ability and ability.element == element else 0 for element in ELEMENTS])


def lacking(mission: Mission, counts: PerElement) -> PerElement:
    return tuple([max(0, mission.needs.count(one) - had) for one, had in zip(ELEMENTS, counts, strict=True)])


def track_points(track: Sequence[int], boxes: int) -> int:
    return track[min(boxes, len(track)) - 1] if boxes else 0


@lru_cache(maxsize=20_000)
def best_research(
    track: tuple[int, ...], boxes: PerElement, cards: tuple[int, ...]
) -> tuple[int, tuple[int, ...], PerElement]:
    """The most that the tracks can score with research cards of these sizes: points, places and boxes."""
    if not cards:
        return sum([track_points(track, count) for count in boxes]), (), boxes
    options = []
    # Tracks that stand equal are interchangeable, so the first of them speaks for all.
    for element in sorted({boxes.index(count) for count in boxes}):
        points, places, final = best_research(
            track, put(boxes, element, boxes[element] + cards[0]), cards[1:]
        )
        options.append((points, (element, *places), final))
    return max(options, key=lambda option: option[0])


def _scores(state: State, seat: int) -> Iterator[Score]:
    """The seat's score for each way to place its wild cards."""
    pack, student = state.pack, state.students[seat]
    counts, wild_cards = collection(state, seat)
    head_start = ability_boxes(state, seat)
    track_cards = [card for card in student.lab if pack.research_card[card].effect == "track_boxes"]
    sizes = tuple([pack.research_card[card].amount for card in track_cards])
    mission = pack.mission[student.mission] if student.mission else None
    prize = mission.points + state.ability_amount(seat, "mission_bonus") if mission else 0
    battles, research = student.win_gems - student.loss_gems, lab_points(state, seat)
    for wild_places in combinations_with_replacement(range(len(ELEMENTS)), len(wild_cards)):
        owned = tuple([count + wild_places.count(element) for element, count in enumerate(counts)])
        complete = mission is not None and not any(lacking(mission, owned))
        boxes = tuple(map(sum, zip(owned, head_start, strict=True)))
        tracks, research_places, boxes = best_research(pack.track, boxes, sizes)
        places = zip(wild_cards + track_cards, wild_places + research_places, strict=True)
        yield Score(
            total=tracks + prize * complete + battles + research,
            tracks=tracks,
            mission=prize * complete,
            battles=battles,
            research=research,
            mission_card=student.mission,
            mission_complete=complete,
            boxes={one: min(count, len(pack.track)) for one, count in zip(ELEMENTS, boxes, strict=True)},
            placed={card: ELEMENTS[element] for card, element in places},
        )


def lab_points(state: State, seat: int) -> int:
    bonus = state.ability_amount(seat, "lab_bonus") * len(state.students[seat].lab)
    return state.research_amount(seat, "victory_points") + bonus


def score(state: State, seat: int) -> Score:
    return max(_scores(state, seat), key=lambda one: (one.total, one.mission_complete))


def outcome(state: State) -> Outcome | None:
    if not state.scores:
        return None
    totals = tuple(one.total for one in state.scores)
    standings = [
        (total, student.win_gems, -student.loss_gems)
        for total, student in zip(totals, state.students, strict=True)
    ]
    ranks = ranks_by(standings)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    details = {"scoring_pad": msgspec.to_builtins(list(state.scores))}
    return Outcome(_reason(*sorted(standings, reverse=True)[:2]), winners, ranks, totals, details)


def _reason(first: tuple[int, int, int], second: tuple[int, int, int]) -> str:
    reasons = ("most_points", "more_win_gems", "fewer_loss_gems")
    return next((reason for reason, a, b in zip(reasons, first, second, strict=True) if a != b), "shared_win")
