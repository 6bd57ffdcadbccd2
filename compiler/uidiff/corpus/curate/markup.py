"""A frozen page's markup as a tree, for reading only."""

from lxml import etree

Element = etree._Element


def parse(html: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(html.encode(), parser) if html.strip() else None
    return etree.Element("html") if root is None else root
