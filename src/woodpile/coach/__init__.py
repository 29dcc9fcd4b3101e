"""Teaching the games. Each tool is a module of its own."""
