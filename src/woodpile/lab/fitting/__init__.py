"""Which rules were they playing? Fitting a game's options to partial records."""
