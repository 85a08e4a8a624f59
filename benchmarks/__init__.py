"""Speed, measured beside its peers in the same run. `make bench` runs it; docs/benchmarks.md has the method."""
