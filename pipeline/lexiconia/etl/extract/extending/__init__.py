"""`extends`: a table or game takes all that it does not state from another."""
