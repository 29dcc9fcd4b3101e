"""Records of matches, and house rules: one TOML format for both."""

from woodpile.table.records.reader import parse_record, read_record
from woodpile.table.records.writer import format_record, format_rules, write_record

__all__ = ["format_record", "format_rules", "parse_record", "read_record", "write_record"]
