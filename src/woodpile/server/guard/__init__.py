"""Who may ask what: the checks on a request's origin, its cookie and its client's limits."""
