"""Kernels that play games and deals, whole or in part."""
