"""Kernels that search a position in which all tiles are known."""
