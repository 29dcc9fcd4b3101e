"""What a seat knows, as a row of bits for networks."""
