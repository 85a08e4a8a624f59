"""Labels each command in words, and names the things in the picture that it involves."""

from games.class_critters.commands import Ban, Command, Pick, Play
from games.class_critters.pack.shape import Card
from games.class_critters.rules.grid import SPACE_NAMES
from games.class_critters.view import View
from games.core.naming import whose


def card_of(command: Command, view: View) -> Card:
    """Returns the face of the card that a legal command names."""
    seat = view.to_act[0]
    if isinstance(command, Play):
        cards = view.players[seat].hand
    else:
        cards = view.pool if isinstance(command, Pick) else view.players[1 - seat].hand
    for card in cards:
        if card.id == command.card:
            return card
    raise KeyError(command.card)


def _play(play: Play, card: Card, view: View) -> str:
    place = SPACE_NAMES[play.space]
    if not play.adult:
        return f"Play {card.title}: {place}"
    left = view.players[view.to_act[0]].adults_left
    cost = "your last adult play" if left == 1 else f"1 of your {left} adult plays"
    under = view.board[play.space]
    covering = f", on top of {whose(under.seat)} {under.name}" if under else ""
    return f"Play adult {card.adult_name}: {place}{covering}, for {cost}"


def label(command: Command, view: View) -> str:
    card = card_of(command, view)
    match command:
        case Play():
            return _play(command, card, view)
        case Ban():
            return f"Ban {card.title}"
        case Pick():
            return f"Pick {card.title}"


def refs(command: Command, view: View) -> tuple[str, ...]:
    if isinstance(command, Play):
        return f"{'adult' if command.adult else 'basic'}:{command.card}", f"space:{command.space}"
    return (f"card:{command.card}",)
