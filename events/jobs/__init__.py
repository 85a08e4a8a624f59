"""Simulations, analyses and tournaments: work that goes on after the request that asked for it."""
