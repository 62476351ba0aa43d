"""What commands print: results, diagnostics, changes and progress."""
