"""Games that were written down elsewhere: reading them and scoring them again."""
