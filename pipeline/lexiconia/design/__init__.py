"""Tools for whoever makes a language: its table, its dictionary, playtests and exports."""
