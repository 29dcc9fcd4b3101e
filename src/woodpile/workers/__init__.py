"""Worker processes, for the lab and the server: starting them, and sending them what a script has defined."""
