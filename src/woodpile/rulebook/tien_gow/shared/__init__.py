"""What Tien Gow and its relatives share."""
