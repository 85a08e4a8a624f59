"""Prints the moves a second of random play in OpenSpiel's `python_block_dominoes`. Its deals count as moves."""

import random
import time

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (registers the game)

game = pyspiel.load_game("python_block_dominoes")
moves, started = 0, time.process_time()
while time.process_time() - started < 2:
    state = game.new_initial_state()
    while not state.is_terminal():
        actions = (
            [action for action, _ in state.chance_outcomes()]
            if state.is_chance_node()
            else state.legal_actions()
        )
        state.apply_action(random.choice(actions))
        moves += 1
print(moves / (time.process_time() - started))
