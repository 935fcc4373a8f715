"""Bots, window drivers and scorers, shared by the tests, the benchmarks and the scripts."""
