"""Speed, memory and quality, each measured beside a yardstick in the same run."""
