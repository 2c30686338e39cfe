import re


def blocks(rules):
    return [block for section in rules.walk() for block in section.blocks]


def links(block):
    return re.findall(r'href="#([^"]+)"', block.html)
