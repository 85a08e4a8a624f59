"""Alpha-beta search, and the quick copy of the rules that it plays by."""
