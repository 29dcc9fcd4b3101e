"""What the pages ask for, as plain functions. Nothing here knows of HTTP, SQL or processes."""
