"""Stage 2: judging what was read with the pandera schemas in schemas/frames."""
