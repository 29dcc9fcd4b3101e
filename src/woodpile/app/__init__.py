"""What the pages ask for, as plain functions. Nothing here knows of HTTP, SQL or processes.

A function takes plain values, or a pydantic model of a request's body, and returns data that is ready for
JSON. It refuses by raising a `WoodpileError`. One whose docstring calls it a job may take seconds, so the
caller should run it where it holds up nothing else. A job's arguments and result can be pickled.
"""
