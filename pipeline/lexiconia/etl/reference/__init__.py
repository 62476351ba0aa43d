"""What is known of languages apart from their tables, to read and judge those tables by."""
