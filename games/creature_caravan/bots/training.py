"""How `menagerie train` fits the evaluation, and then the forecast of the final score."""

from games.core.records import Outcome
from games.core.training import Policy, Regression, Training, Tuning, Weights
from games.creature_caravan.bots import heuristics
from games.creature_caravan.bots.policy import plan_follower
from games.creature_caravan.bots.weights import Forecast, Worths

#: Missing Eastrey loses the game but few points, so a tuning counts it as this many more.
_STRANDED = 12


def _player(weights: Weights) -> Policy:
    return plan_follower(Worths(**weights["worths"]))


def _score(outcome: Outcome, seat: int) -> float:
    return outcome.scores[seat]


def _merit(outcome: Outcome, seat: int) -> float:
    return outcome.scores[seat] - (0 if outcome.details["players"][seat]["reached_eastrey"] else _STRANDED)


TRAINING = Training(
    start={"worths": Worths()._asdict(), "forecast": Forecast()._asdict()},
    stages=[
        Tuning(group="worths", player=_player, matches=2000, result=_merit, steps={"pace": 0.2}),
        Regression(
            group="forecast",
            player=_player,
            matches=120,
            result=_score,
            features=heuristics.terms_on_course,
            sample_every=12,
        ),
    ],
    bots=heuristics.bots,
    heuristics=heuristics.heuristics,
)
