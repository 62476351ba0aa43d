"""Recognisers of the other layouts that people keep tables in.

They find the rows, and hand them to the declared reader. All other text is left unread, and
validation judges whether it held a value.
"""
