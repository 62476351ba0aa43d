"""The syntax of each format. A parser knows nothing of letters and scores."""
