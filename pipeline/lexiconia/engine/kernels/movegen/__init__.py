"""Kernels that find the plays of a position, and the best of them."""
