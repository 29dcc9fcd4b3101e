"""Records of matches, and house rules: one TOML format for both."""

from woodpile.table.records.reader import parse_record, read_record
from woodpile.table.records.writer import format_record, write_record

__all__ = ["format_record", "parse_record", "read_record", "write_record"]
