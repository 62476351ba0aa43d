"""Reading a Hunspell dictionary: stems in a .dic, and the prefixes and suffixes of its .aff.

The rules are those of the manual page hunspell(5) and, where it is silent, of Hunspell 1.7.
"""
