"""One player in a sketch of the game: their things as plain numbers, and their rules of thumb."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf, tanh
from operator import add
from typing import TypeAlias

from games.creature_college.bots.collection_value import KINDS
from games.creature_college.bots.policy import kind_worths
from games.creature_college.bots.weights import Weights
from games.creature_college.pack.shape import BattleCard, Mission, ResearchCard
from games.creature_college.rules import scoring
from games.creature_college.state import State

WILD = KINDS.index("wild")

#: A battle card: the points that it adds outright, for each creature, and for each point of the lowest.
Trick: TypeAlias = tuple[int, int, int]
#: A team's points, size and lowest value; its element, a slice of those creatures, and whether the wild cards join.
Team: TypeAlias = tuple[int, int, int, int, int, int, bool]
_NOBODY: Team = (0, 0, 0, 0, 0, 0, False)


def trick_of(card: BattleCard) -> Trick:
    amount, effect = card.amount, card.effect
    return (
        amount * (effect == "battle_points"),
        amount * (effect == "points_per_creature"),
        amount * (effect == "double_lowest"),
    )


@lru_cache(maxsize=20_000)
def _collection_points(
    track: tuple[int, ...],
    mission: Mission,
    prize: int,
    owned: tuple[int, ...],
    head_start: tuple[int, ...],
    research: tuple[int, ...],
) -> int:
    """Scores the tracks and the mission. A wild card that the mission can spare is like research of one box."""
    counts, wild_cards = owned[:WILD], owned[WILD]
    boxes, lacks = tuple(map(add, counts, head_start)), scoring.lacking(mission, counts)
    points = scoring.most_track_points(track, boxes, research + (1,) * wild_cards)
    if (spare := wild_cards - sum(lacks)) < 0:
        return points
    return max(
        points, prize + scoring.most_track_points(track, map(add, boxes, lacks), research + (1,) * spare)
    )


class Pupil:
    """`known` keeps the worths of collections, for all the sketches in which the seat has these weights."""

    def __init__(self, state: State, seat: int, weights: Weights, known: dict[object, list[float]]) -> None:
        pack, student = state.pack, state.students[seat]
        assert student.mission and student.ability
        self.seat, self.weights, self._known, self._track = seat, weights, known, pack.track
        self._mission, self._prize = pack.mission[student.mission], scoring.mission_prize(state, seat)
        self._head_start, self.cards = scoring.ability_boxes(state, seat), (student.mission, student.ability)
        self.ability = {pack.ability[student.ability].effect: pack.ability[student.ability].amount}
        self.bid_bonus, self.defence_bonus = (
            self.ability.get("bid_bonus", 0),
            self.ability.get("defence_bonus", 0),
        )
        self.tokens, self.points = list(student.tokens), student.win_gems - student.loss_gems
        self.hand = [trick_of(pack.battle_card[card]) for card in student.hand]
        self.owned, self.ready = [0] * len(KINDS), [list[int]() for _ in KINDS]
        for card in student.turned:
            self.owned[KINDS.index(pack.creature[card].element)] += 1
        for card in student.ready:
            self.take(KINDS.index(pack.creature[card].element), pack.creature[card].value)
        self.lab, self._boxes = 0, tuple[int, ...]()
        self.more_gems = self.ability.get("extra_win_gems", 0)
        self.fewer_gems = self.ability.get("fewer_loss_gems", 0)
        for card in student.lab:
            self.research(pack.research_card[card])

    def take(self, kind: int, value: int) -> None:
        self.owned[kind] += 1
        self.ready[kind].append(value)
        self.ready[kind].sort()

    def research(self, card: ResearchCard) -> None:
        self.lab += 1
        self.points += self.ability.get("lab_bonus", 0)
        match card.effect:
            case "victory_points":
                self.points += card.amount
            case "track_boxes":
                self._boxes += (card.amount,)
            case "extra_win_gems":
                self.more_gems += card.amount
            case "fewer_loss_gems":
                self.fewer_gems += card.amount

    def score(self) -> int:
        return self.points + _collection_points(
            self._track, self._mission, self._prize, tuple(self.owned), self._head_start, self._boxes
        )

    def wants(self, market: Sequence[tuple[int, int]]) -> list[float]:
        """Estimates the worth of each dealt creature, which is a kind and a value."""
        weights, ready = self.weights, self.ready
        if (by_kind := self._known.get(key := (self.cards, *self.owned))) is None:
            by_kind = kind_worths(
                self._track, self._mission, self.owned, self._head_start, len(self.tokens), weights
            )
            self._known[key] = by_kind
        alone, in_a_team = weights.creature_point, weights.creature_point + weights.teammate_point
        return [
            by_kind[kind] + value * (in_a_team if ready[kind] or kind == WILD else alone)
            for kind, value in market
        ]

    def defenders(self, element: int) -> list[int]:
        return self.ready[element] + self.ready[WILD][-1:]

    def _teams(self) -> list[Team]:
        """Lists each creature alone and the strongest few of each element, with and without the wild cards."""
        wild, teams = self.ready[WILD], list[Team]()
        for element in range(WILD):
            own, total = self.ready[element], 0
            if count := len(own):
                for at in range(count):
                    teams.append((own[at], 1, own[at], element, at, at + 1, False))
                total = own[-1]
                for at in range(count - 2, -1, -1):
                    total += own[at]
                    teams.append((total, count - at, own[at], element, at, count, False))
            if wild:
                lowest = own[0] if own and own[0] < wild[0] else wild[0]
                teams.append((total + sum(wild), count + len(wild), lowest, element, 0, count, True))
        return teams

    def _turn(self, team: Team) -> list[int]:
        element, start, stop, with_wild = team[3:]
        values = self.ready[element][start:stop]
        del self.ready[element][start:stop]
        if with_wild:
            values += self.ready[WILD]
            self.ready[WILD] = []
        return values

    def _hand_totals(self) -> Trick:
        flat = each = low = 0
        for trick in self.hand:
            flat += trick[0]
            each += trick[1]
            low += trick[2]
        return flat, each, low

    def turn_against_kevin(self, gap: int, loss: int) -> list[int]:
        """Turns the cheapest team for a Kevin who leads by `gap`, and returns its values."""
        flat, each, low = self._hand_totals()
        kevin_point, card_point = self.weights.kevin_point, self.weights.card_point
        least, best = inf, _NOBODY
        for team in self._teams():
            cost, short = kevin_point * team[0], gap - team[0]
            if short > 0:
                pays = short <= flat + each * team[1] + low * team[2] and card_point * short < loss
                cost += card_point * short if pays else loss
            if cost < least:
                least, best = cost, team
        return self._turn(best)

    def turn_to_attack(
        self, rivals: Sequence["Pupil"], swing: int, attacks_left: int
    ) -> tuple[int, list[int]]:
        """Turns the team that should gain most, and returns its element and values."""
        flat, each, low = self._hand_totals()
        weights, most, best = self.weights, -inf, _NOBODY
        saving, bonus = weights.attack_point * attacks_left, self.ability.get("attack_bonus", 0)
        guards, stake, fronts = [], swing / 2, len(rivals)
        for rival in rivals:
            wild, cards = rival.ready[WILD], len(rival.hand)
            guard = (wild[-1] if wild else 0) + rival.defence_bonus + weights.hidden_card_points * cards
            guards.append((rival.ready, guard, 1 + cards))
        for team in self._teams():
            reach = team[0] + bonus + (flat + each * team[1] + low * team[2]) / fronts
            worth = -saving * team[0]
            for ready, guard, doubt in guards:
                worth += stake * tanh((reach - sum(ready[team[3]]) - guard) / doubt)
            if worth > most:
                most, best = worth, team
        return best[3], self._turn(best)

    def play_card(self, team: Sequence[int], gap: int, *, settles_for_a_draw: bool) -> int:
        """Plays the smallest card that closes the gap, or the largest if only several do. Returns its points."""
        if not self.hand:
            return 0
        size, lowest = len(team), min(team) if team else 0
        points = [flat + each * size + low * lowest for flat, each, low in self.hand]
        if not (total := sum(points)) or total < gap - settles_for_a_draw:
            return 0
        played = max(points)
        for one in points:
            if gap <= one < played:
                played = one
        del self.hand[points.index(played)]
        return played
