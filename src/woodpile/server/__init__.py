"""The table in the browser: its pages, its live tables and their database."""
