"""What things are worth to a bot, in points unless it says otherwise."""

from typing import NamedTuple


class Worths(NamedTuple):
    """The weights of the evaluation. `easy` plays by the defaults, and training starts from them."""

    food: float = 0.5
    coin: float = 1.15
    bag: float = 1.15
    fruit: float = 1.0
    #: A card that is yet to be seen, beyond the 1 food that it sells for.
    new_card: float = 0.45
    #: A card that is looked at and then discarded, for the choice that it gives.
    seen_card: float = 0.2
    treasure: float = 3.0
    #: A die that is yet to be spent, and what a die earns on the player board.
    die: float = 1.1
    board_die: float = 1.1
    #: A free place in the caravan, and how many of them a round can fill.
    place: float = 1.9
    places_a_round: float = 1.3
    #: The sets of one card that each later recruit makes, and the share that counts of a set that is begun.
    set_a_recruit: float = 0.2
    begun_set: float = 0.4
    #: The shares that count of the sets for a card in hand, and for the best card that may yet be drawn.
    set_in_hand: float = 0.6
    unseen_set: float = 0.3
    #: The share of a hand card's promise that comes true, and each next best card's share of that.
    promise: float = 0.55
    next_promise: float = 0.65
    #: What a travel slot, a point of attack and a market slot add each round.
    walk_edge: float = 0.55
    attack_edge: float = 0.1
    market_edge: float = 0.15
    #: The shares of slots' earnings and of effects' income that turn to points.
    engine: float = 0.5
    income: float = 0.5
    #: How often a slot gets a die, beside the next better one of its kind.
    next_slot: float = 0.7
    #: Goods have their full worth while this many rounds are left.
    useful_rounds: float = 3.0
    #: How much food a free place can use, how many coins or bags are plenty, and the share that more keep.
    food_a_place: float = 4.5
    plenty: float = 7.0
    surplus: float = 0.3
    #: How many coins or bags a round can add to a hoard, and how many it can spend.
    wares_a_round: float = 1.3
    plenty_a_round: float = 3.0
    #: The shares that count of the best trade in reach, and of the best camp a round ahead.
    next_trade: float = 0.2
    next_camp: float = 0.25
    #: A step still to go, and never arriving.
    step: float = 1.2
    stranded: float = 40.0
    #: Steps a round that can be relied on, more for each travel card, and how widely that varies.
    pace: float = 2.7
    pace_per_walk: float = 0.4
    spread: float = 0.3
    #: In steps, beyond the one: a canyon, a mountain or lake, and the bother of a zombie.
    canyon: float = 0.1
    hard_ground: float = 0.35
    zombie_detour: float = 1.1


class Forecast(NamedTuple):
    """The final score to expect, as a weighted sum. Training starts from the defaults."""

    evaluation: float = 1.0
    constant: float = 27.0
    rounds_left: float = 0.0
    rounds_left_squared: float = 0.5
