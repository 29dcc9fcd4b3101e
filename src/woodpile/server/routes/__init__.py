"""The HTTP and socket routes.

A route parses its request, finds out who asks, applies that client's limits, calls `woodpile.app` and sends
the answer. Any other logic belongs in `woodpile.app`.
"""
