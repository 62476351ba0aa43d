"""`init`: the files with which a studio starts a project of its own."""
