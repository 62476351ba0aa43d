"""Stage 3: from letters grouped by score to one row a tile, and the published documents."""
