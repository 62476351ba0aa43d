"""The compiled code, which trusts its input. docs/engine-internals.md explains its data."""
