"""A term: handing out cards, marking their Bond Tracks and scratching them."""

from games.class_critters.classroom import events, rules
from games.class_critters.classroom.commands import Command, EndTerm, HandOut, Mark, Scratch, Wait
from games.class_critters.classroom.events import Event
from games.class_critters.classroom.state import TEACHER, Card, State
from games.core.records import Outcome
from games.core.rules import Rule
from games.core.step import Step
from games.core.words import counted, seat_name


def start(step: Step[State, Event]) -> None:
    step.emit(events.TermBegan(len(step.state.box)))


def to_act(state: State) -> tuple[int, ...]:
    if state.ending:
        return ()
    pupils = sorted({state.card(number).owner for number in state.ready})
    return tuple(pupils) if state.teacher_waits else (TEACHER, *pupils)


def all_rewarded(state: State) -> bool:
    return not state.box and all(card.marks == state.pack.bond_track for card in state.cards)


def legal(state: State, seat: int) -> list[Command]:
    if state.ending:
        return []
    if seat != TEACHER:
        return [Scratch(number) for number in state.ready if state.card(number).owner == seat]
    if all_rewarded(state):
        return [] if state.teacher_waits else [Wait(), EndTerm()]
    return [
        *(HandOut(pupil) for pupil in state.pupils if state.box),
        *(Mark(card.number) for card in state.cards if card.marks < state.pack.bond_track),
        EndTerm(),
    ]


def resolve(step: Step[State, Event], seat: int | None, command: Command) -> None:
    assert seat is not None
    match command:
        case Scratch(number):
            scratch(step, seat, number)
        case _ if seat != TEACHER:
            raise rules.ROLES.refusal("Only the teacher may do that. A pupil scratches their own cards.")
        case _ if step.state.teacher_waits:
            raise rules.WAIT.refusal("You chose to wait, so the last scratch will end the term.")
        case HandOut(pupil):
            hand_out(step, pupil)
        case Mark(number):
            mark(step, number)
        case Wait():
            wait(step)
        case EndTerm():
            step.emit(events.TermEnded("teacher_ended"))


def hand_out(step: Step[State, Event], pupil: int) -> None:
    state = step.state
    if pupil not in state.pupils:
        raise rules.HAND_OUT.refusal(
            f"{seat_name(pupil)} is not a pupil. The pupils' seats run from 1 to {state.pupils[-1]}."
        )
    if not state.box:
        raise rules.HAND_OUT.refusal("The box is empty.")
    step.emit(events.CardHandedOut(pupil, len(state.cards) + 1, step.chance.pick(state.box)))


def handed_out_card(state: State, number: int, rule: Rule) -> Card:
    if not 1 <= number <= len(state.cards):
        raise rule.refusal(f"No card with the number {number} has been handed out.")
    return state.card(number)


def mark(step: Step[State, Event], number: int) -> None:
    card, track = handed_out_card(step.state, number, rules.MARK), step.state.pack.bond_track
    if card.marks == track:
        raise rules.MARK.refusal(f"The Bond Track of card {number} is full already.")
    step.emit(events.TrackMarked(card.owner, number, card.marks + 1, full=card.marks + 1 == track))


def wait(step: Step[State, Event]) -> None:
    if not all_rewarded(step.state):
        raise rules.WAIT.refusal("There are still cards to hand out or to mark.")
    step.emit(events.WaitBegan())


def scratch(step: Step[State, Event], seat: int, number: int) -> None:
    card, pack = handed_out_card(step.state, number, rules.SCRATCH), step.state.pack
    if card.owner != seat:
        raise rules.SCRATCH.refusal(
            f"Card {number} belongs to {seat_name(card.owner)}, who alone may scratch it."
        )
    if card.adult:
        raise rules.SCRATCH.refusal(f"Card {number} is scratched already.")
    if missing := pack.bond_track - card.marks:
        raise rules.SCRATCH.refusal(f"The Bond Track of card {number} needs {counted(missing, 'more mark')}.")
    adult = step.chance.pick(pack.critter_by_id[card.critter].adults)
    step.emit(events.CardScratched(seat, number, adult.id))
    if not step.state.box and all(one.adult for one in step.state.cards):
        step.emit(events.TermEnded("all_scratched"))


def outcome(state: State) -> Outcome | None:
    """Everyone shares first place with no score. What a seat takes home is in the details."""
    if state.ending is None:
        return None
    scratched = [list(state.scratched(seat)) for seat in range(state.seats)]
    return Outcome(state.ending, (), (1,) * state.seats, (0,) * state.seats, {"scratched": scratched})
