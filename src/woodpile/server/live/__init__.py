"""Tables in play: their connections, and the workers that think for their bots."""
