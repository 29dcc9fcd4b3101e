"""Results laid out for people: as tables, JSON, CSV and plots."""
