"""Prints the moves a second of random play in OpenSpiel's `python_block_dominoes`. Its deals count as moves."""

import random

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (registers the game)
from timing import best_rate

game = pyspiel.load_game("python_block_dominoes")


def play() -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        is_deal = state.is_chance_node()
        state.apply_action(
            random.choice(state.chance_outcomes())[0] if is_deal else random.choice(state.legal_actions())
        )
        moves += 1
    return moves


print(best_rate(play))
