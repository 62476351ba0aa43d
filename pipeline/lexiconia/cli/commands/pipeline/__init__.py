"""The commands that check, publish and compare tables."""
