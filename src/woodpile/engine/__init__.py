"""The machinery that all games share. It names no game, and is compiled by mypyc.

Every `i64` here stays below 2**63, so that the code means the same compiled and interpreted.
"""
