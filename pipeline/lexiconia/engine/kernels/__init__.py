"""The compiled code, which trusts its input. layout.py explains its data."""
