"""What runs in a browser: the scorer `lexiconia.js`, the report page and its parts."""
