"""The commands: a folder for each heading of `lexiconia --help`, and a module for each command.

A command parses its options, calls into another package and prints the result.
"""
