"""Positions and pieces as still pictures and as text, for books, notebooks and `print`.

`position` says what there is to show, `layout` places it, and `svg` and `pdf` draw that.
"""
