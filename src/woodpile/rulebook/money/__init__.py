"""The games of tricks for money cards."""
