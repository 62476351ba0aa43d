"""The commands in which the engine plays or searches."""
