"""Stage 3: from validated tables to one row for each tile, and the published documents."""
