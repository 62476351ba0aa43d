"""Stage 2: judging what was read. Each rule is a pandera schema, or a function of the frames."""
