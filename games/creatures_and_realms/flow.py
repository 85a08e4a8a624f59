"""Who is to act, what they may do, and which chapter of the rules takes each command."""

from games.creatures_and_realms import attacking, combat, preparation, rules, setup
from games.creatures_and_realms import commands as c
from games.creatures_and_realms.chain import Play
from games.creatures_and_realms.state import State


def to_act(state: State) -> tuple[int, ...]:
    if state.turn.phase == "picking":
        return setup.yet_to_pick(state)
    return () if state.ending else (state.turn.seat,)


def legal(state: State, seat: int) -> list[c.Command]:
    if state.turn.phase == "picking":
        return setup.picks(state, seat) if seat in setup.yet_to_pick(state) else []
    if state.ending or seat != state.turn.seat:
        return []
    if state.turn.phase == "full_hand":
        return preparation.full_hand_choices(state, seat)
    if state.turn.actions >= rules.MOST_ACTIONS:
        return [c.EndTurn()]
    # The extra draw is offered beside the actions. A step of its own would show who holds no creature.
    extra_draw: list[c.Command] = [] if preparation.why_no_extra_draw(state, seat) else [c.BuyDraw()]
    return [*extra_draw, *combat.card_plays(state, seat), *attacking.attacks(state, seat), c.EndTurn()]


def resolve(step: Play, seat: int | None, command: c.Command) -> None:
    assert seat is not None
    phase = step.state.turn.phase
    if isinstance(command, c.Pick):
        setup.pick(step, seat, command)
    elif phase == "picking":
        raise rules.PICK.refusal("Pick your Realm and Servant first.")
    elif isinstance(command, (c.DiscardToDraw, c.KeepHand)):
        preparation.settle_full_hand(step, seat, command)
    elif phase == "full_hand":
        raise rules.DISCARD.refusal("Your hand is full. First discard to draw, or keep your hand.")
    elif isinstance(command, c.EndTurn):
        combat.end_turn(step, seat)
    elif isinstance(command, c.BuyDraw):
        preparation.buy_draw(step, seat)
    else:
        _act(step, seat, command)


def _act(step: Play, seat: int, command: c.Summon | c.Swap | c.PlayObject | c.UseAttack) -> None:
    if step.state.turn.actions >= rules.MOST_ACTIONS:
        raise rules.ACTION_LIMIT.refusal(f"You have taken {rules.MOST_ACTIONS} actions. End your turn.")
    match command:
        case c.UseAttack():
            attacking.use_attack(step, seat, command)
        case c.Summon():
            combat.summon(step, seat, command)
        case c.Swap():
            combat.swap(step, seat, command)
        case c.PlayObject():
            combat.play_object(step, seat, command)
