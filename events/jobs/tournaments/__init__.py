"""Round robins of real matches. They are played like any others, and the sweeper starts the next."""
