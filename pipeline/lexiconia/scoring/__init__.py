"""What a game imports: languages, games, racks, boards and word lists."""
