"""How `menagerie train` fits the chance of winning, and the weights by which `hard` plans."""

from dataclasses import asdict

from games.battlelore_creatures.bots import heuristics
from games.core.training import Regression, Training, Tuning

#: The variants with preset councils and the usual rules.
_ADVENTURES = (0, 2, 4, 7)
#: A weights file has just the tuned weights. These keep their values.
_FIXED = ("own_unit", "own_last_blow", "exposed", "shelter", "cover", "power", "patience", "last_chance")
_TUNED = {name: weight for name, weight in asdict(heuristics.WARY).items() if name not in _FIXED}

TRAINING = Training(
    start={"estimate": {"banner": 1.8, "wound": 1.0, "lore": 0.05, "turn": 0.3}, "hard": _TUNED},
    stages=[
        Regression(
            group="estimate",
            player=lambda weights: heuristics.policy,
            variants=_ADVENTURES,
            matches=2_000,
            features=heuristics.leads,
            sample_every=12,
        ),
        Tuning(
            group="hard",
            player="hard",
            effort=0.3,
            variants=_ADVENTURES,
            matches=800,
            generations=4,
            nudge=0.2,
            # If `reply` came near `battle_back`, a unit in danger would rather die in its own attack.
            steps={"battle_back": 0, "reply": 0},
        ),
    ],
    bots=heuristics.bots,
    heuristics=heuristics.heuristics,
)
