"""Static pages: the report of all languages, its plots, and what other pages share with it."""
