"""Finding values and counts that leave less to luck, and that keep a table's character."""
