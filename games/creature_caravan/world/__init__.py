"""What the game and its companion share: the map, the side boards, the tents and the automa."""
