"""Luan Chuo, a climbing game for domino cards."""
