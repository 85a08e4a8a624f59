"""What `simulate`, `train` and `pack` need beyond the pure rules: files, imports, clocks and workers."""
