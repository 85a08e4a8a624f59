"""Draws the table in panels: the map in two halves, the side boards, and each player's things."""

from collections.abc import Iterator, Sequence

from games.core import art
from games.core.cues import is_play_on
from games.core.layout import Block, grid, panel, stacked
from games.core.naming import caption, seat_name, seat_number
from games.core.svg import Svg, group, rect
from games.core.words import counted, listed
from games.creature_caravan.display import card_art, guide, words
from games.creature_caravan.display.card_art import CARD_HEIGHT, CARD_WIDTH, SLOT_HEIGHT, SLOT_WIDTH
from games.creature_caravan.display.labels import offer_text, slot_ref
from games.creature_caravan.display.text import score_text
from games.creature_caravan.pack.shape import BOARD_SLOTS
from games.creature_caravan.rules.free_actions import caravan_limit
from games.creature_caravan.state import GOODS
from games.creature_caravan.view import View
from games.creature_caravan.world.display import words as world_words
from games.creature_caravan.world.display.drawing import Painter, button, framed, legend, text_block
from games.creature_caravan.world.display.icons import icon
from games.creature_caravan.world.spaces import COLUMNS, ROWS
from games.creature_caravan.world.state import BOARDS, Owner

WIDTH = 468
INNER = WIDTH - 16
SQUARE_WIDTH, SQUARE_HEIGHT = 32.5, 32
CARDS_A_ROW = 3


def _map_half(painter: Painter, first: int) -> Block:
    columns, height = range(first, first + COLUMNS // 2), ROWS * SQUARE_HEIGHT
    east = COLUMNS in columns
    drawing = group(
        painter.strip(columns, SQUARE_WIDTH if east else (WIDTH - 20) / len(columns), SQUARE_HEIGHT),
        group(painter.eastrey(57, height), x=WIDTH - 58, y=18) if east else None,
    )
    return panel(f"map-{first}", f"Map, columns {first} to {columns[-1]}", (drawing, height + 19), WIDTH)


def _automa(painter: Painter, number: int) -> Block:
    automa = painter.world.automas[number]
    move = automa.last_move
    said = f"Waits in {automa.space}."
    if move and move.path:
        cubes = listed(f"{cube.board} #{cube.column}" for cube in move.cubes)
        said = f"Went {world_words.route(move)} to {move.target}. Placed cubes on {cubes}."
    lines, height = text_block([f"{said} {counted(automa.cubes, 'cube')} left."], INNER - 120, 13, art.CHALK)
    return group(
        painter.token(Owner("automa", number), 11, 11, 10),
        (group(art.die(die, 20), x=26 + 23 * at, y=1) for at, die in enumerate(move.dice if move else ())),
        group(lines, x=122),
    ), max(22, height)


def _journey(view: View, painter: Painter) -> Iterator[Block]:
    yield art.text(0, 14, f"Deck {view.deck_size} · discards {len(view.discards)}", 13, art.CHALK), 18
    yield from (_automa(painter, number) for number in range(len(view.world.automas)))
    yield legend(0, 0, 4, 112), 50
    chosen = world_words.optional_rules(view.options)
    notes = ["A tent cancels its square.", *([f"Playing with {listed(chosen)}."] if chosen else [])]
    yield text_block(notes, INNER, 13, art.FADED_CHALK)


def _holdings(view: View, seat: int) -> Block:
    seen = view.seats[seat]
    held: list[tuple[str, int, str]] = [(good, seen.player.goods.amount_of(good), good) for good in GOODS]
    held += [("cubes", view.world.ledgers[seat].cubes, "cubes"), ("chest", seen.treasure_count, "treasures")]
    chips = (
        group(
            rect(0, 0, 56, 32, art.FELT, rx=6),
            icon(picture, 15, 16, 22),
            art.text(41, 22, amount, 16, art.CHALK, anchor="middle", bold=True, width=26),
            x=60 * at,
            ref=f"good:{seat}-{name}" if name in GOODS else None,
            title=f"{name.capitalize()}: {amount}",
        )
        for at, (picture, amount, name) in enumerate(held)
    )
    return group(
        chips, art.text(INNER, 21, counted(seen.hand_size, "card"), 13, art.FADED_CHALK, anchor="end")
    ), 32


def _dice_and_buttons(view: View, seat: int) -> Iterator[Svg]:
    player, own = view.seats[seat].player, seat == view.you and is_play_on()
    for at, die in enumerate(player.dice):
        yield group(art.die(die, 34), x=39 * at, ref=f"die:{die}" if own else None, title=f"Die: {die}")
    if own and player.may_reroll:
        yield button(INNER - 186, 0, 86, "Reroll", "reroll", 34)
    if player.attack:
        yield art.text(INNER - 104, 23, f"Attack {player.attack}", 16, art.GOLD, anchor="end", bold=True)
    if own and not player.done and view.phase in ("acting", "meeting", "last_actions"):
        yield button(INNER - 94, 0, 94, "End turn" if view.phase == "acting" else "Finish", "end-turn", 34)


def _status(view: View, seat: int) -> Iterator[Block]:
    total = (view.results[seat] if view.results else view.seats[seat]).score.total
    yield (
        group(
            group(art.seat_badge(16, 16, seat, 16), ref=f"seat:{seat}", title=seat_name(seat)),
            art.text(38, 22, caption(seat), 17, art.CHALK, bold=True, width=170),
            art.text(216, 22, world_words.round_name(view.world), 15, art.CHALK),
            art.text(INNER, 22, counted(total, "point"), 17, art.GOLD, anchor="end", bold=True),
        ),
        32,
    )
    yield _holdings(view, seat)
    if controls := list(_dice_and_buttons(view, seat)):
        yield group(controls), 34
    if view.results:
        yield text_block([f"{words.verdict_text(seat, view.results[seat])}."], INNER, 15, art.GOLD)
    elif view.offer and guide.is_to_act(view, seat):
        yield text_block([f"{offer_text(view)}."], INNER, 14, art.GOLD)
    yield text_block([score_text(view, seat)], INNER, 13, art.FADED_CHALK)


def _treasure(view: View, id: str) -> Svg:
    face = view.treasures[id]
    return group(
        rect(0, 0, CARD_WIDTH, 32, art.SHADE, rx=6),
        icon("chest", 13, 16, 18),
        art.text(25, 21, face.name, 13, width=96),
        art.badge(CARD_WIDTH - 14, 16, face.points, art.GOLD, 11.5, art.INK),
        ref=f"treasure:{id}",
        title=f"{face.name}: {counted(face.points, 'point')}",
    )


def _shelf(name: str, heading: str, seat: int, things: Sequence[Svg], height: float = CARD_HEIGHT) -> Block:
    rows, depth = grid(things, CARDS_A_ROW, SLOT_WIDTH + 4, height + 4)
    words = art.text(0, 11, heading, 13, art.CHALK, bold=True, width=INNER)
    return framed(f"{name}-{seat}", heading, (group(words, group(rows, y=17)), 13 + depth), WIDTH, seat=seat)


def _player(view: View, seat: int) -> Iterator[Block]:
    player, secrets = view.seats[seat].player, view.seats[seat].secrets
    owner = "" if seat == view.you else f" · {seat_name(seat)}"
    status = stacked(_status(view, seat), 5)
    yield framed(
        f"status-{seat}", caption(seat), status, WIDTH, seat=seat, active=guide.is_to_act(view, seat)
    )
    if secrets and secrets.found:
        found = [card_art.card(view, id, f"found:{id}") for id in secrets.found]
        yield _shelf("found", f"Found: keep {player.duty_left}{owner}", seat, found)
    if seat == view.you or view.you is None:
        slots = [
            card_art.board_slot(slot, slot_ref(seat, at), at in player.used_slots, player.steps_left(at))
            for at, slot in enumerate(view.board)
        ]
        yield _shelf("board", f"Player board{owner}", seat, slots, SLOT_HEIGHT)
    caravan = [
        card_art.card(
            view,
            one.card,
            slot_ref(seat, at),
            fruit=one.fruit,
            used=at in player.used_slots,
            steps_left=player.steps_left(at),
        )
        for at, one in enumerate(player.caravan, BOARD_SLOTS)
    ]
    yield _shelf(
        "caravan", f"Caravan: {len(caravan)} of {caravan_limit(view.cards_of(seat))}{owner}", seat, caravan
    )
    if secrets and secrets.hand:
        yield _shelf(
            "hand", f"Hand{owner}", seat, [card_art.card(view, id, f"card:{id}") for id in secrets.hand]
        )
    if secrets and secrets.treasures:
        yield _shelf(
            "treasures", f"Treasures{owner}", seat, [_treasure(view, id) for id in secrets.treasures], 32
        )


def draw(view: View) -> str:
    painter = Painter(view.world, [seat.player.space for seat in view.seats], first_number=seat_number(0))
    first, *others = sorted(range(len(view.seats)), key=lambda one: one != view.you)
    west, east = ([_map_half(painter, column)] if view.world.map else [] for column in (1, 1 + COLUMNS // 2))
    left, left_height = stacked([*west, *_player(view, first)], 6)
    east += [painter.side_board(one, WIDTH) for one in BOARDS]
    east.append(framed("automas", "Automas and legend", stacked(_journey(view, painter), 4), WIDTH))
    right, right_height = stacked([*east, *(block for seat in others for block in _player(view, seat))], 6)
    return art.picture(
        2 * WIDTH + 24,
        max(left_height, right_height) + 20,
        "Creature Caravan",
        group(left, x=10, y=10),
        group(right, x=WIDTH + 14, y=10),
    )
