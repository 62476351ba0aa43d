"""What a game imports: spelling, letter values, racks, boards and plays."""
