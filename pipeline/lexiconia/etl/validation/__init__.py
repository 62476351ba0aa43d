"""The parts of the validate stage: checks for the schemas, views to check, and messages."""
