"""What the games for money cards share."""
