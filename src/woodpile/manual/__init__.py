"""The rule pages. One text for each game serves the browser, the terminal and the docs."""

from woodpile.manual.page import Markup, blocks, rule_page
from woodpile.manual.web import picture_markup, rule_page_html

__all__ = ["Markup", "blocks", "picture_markup", "rule_page", "rule_page_html"]
