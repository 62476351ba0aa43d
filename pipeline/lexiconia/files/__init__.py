"""Files as every layer needs them: where they are, decoding, safe writing, reading artifacts."""
