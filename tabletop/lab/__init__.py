"""Measuring and solving: the arena, the ladder and the benchmark. Internal."""
