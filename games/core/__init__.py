"""What every game is made of: the contract, chance, packs and drawing helpers."""
