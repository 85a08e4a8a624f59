"""Pure rules: no Django, clock or I/O, bar loading the shipped packs."""
