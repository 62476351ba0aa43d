"""Compiled code. It trusts its input: the modules above check all that reaches it."""
