"""Reads the cards that lie on a watched table, however they overlap.

A mounted camera learns the table's `plane`, on which every card has one size and can only slide and
turn. A part of the picture is laid flat on it (`patch`), and searched for small `spots` of the
deck's `faces`, such as a numeral. Each find is laid exactly over its face (`fitting`) and named
(`naming`). `reader` takes the cards from the top down.
"""
