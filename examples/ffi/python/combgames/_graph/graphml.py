"""GraphML, rewritten line for line as GML, so that the library's messages name the right lines.

igraph, Gephi and yEd number their nodes, and keep the real names in the data "name" or "label", or
in a NodeLabel. So those become the label of a node whose id is a mere number, such as "n0".
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable
from html import escape
from typing import NoReturn
from xml.parsers import expat

from .._core.errors import InvalidInput

_REFUSALS = {
    "gexf": "this is GEXF, which is not read; save the graph as GraphML or GML",
    "hyperedge": "this is a hypergraph, which is not read",
    "locator": "a part of the graph is in another file, which is not read",
}


def is_xml(contents: bytes) -> bool:
    start = rb"(\xef\xbb\xbf)?\s*(<\?xml|<graphml|<!DOCTYPE graphml|<!--\s)"
    return re.match(start, contents) is not None


def _escaped(value: str) -> str:
    return re.sub(r"[\t\r\n]", " ", escape(value))


class _Translator:
    def __init__(self, is_utf8: bool, blank_lines: int, warn: Callable[[str], None]) -> None:
        self.parser = expat.ParserCreate("UTF-8" if is_utf8 else None)
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.entity
        self.blank_lines, self.warn = blank_lines, warn
        self.gml: list[str] = []
        self.lines_written = 1
        self.depth = 0
        self.data_depth = 0  # of the element whose content is not the graph's; 0 outside one
        self.label_depth = 0  # of the element whose text is a label; 0 outside one
        self.label_keys: dict[str, str] = {}  # from the id of a key to "label" or "name"
        self.directed: list[bool] = []  # for each graph that is open
        self.is_node_open = self.wants_label = self.has_warned = False

    @property
    def line(self) -> int:
        return self.blank_lines + self.parser.CurrentLineNumber

    def refuse(self, problem: str) -> NoReturn:
        raise InvalidInput(f"line {self.line}: {problem}")

    def entity(self, *_: object) -> None:
        """A few entities that name each other can stand for gigabytes."""
        self.refuse("the XML declares an entity, which is not read")

    def close_node(self) -> None:
        self.gml.append("]" * self.is_node_open)
        self.is_node_open = self.wants_label = False

    def open(self, kind: str, attributes: dict[str, str], *names: str) -> None:
        self.close_node()
        self.gml += "\n" * (self.line - self.lines_written), f"{kind}["
        self.lines_written = self.line
        self.gml += (f'{name} "{_escaped(attributes.get(name, ""))}" ' for name in names)

    def open_graph(self, attributes: dict[str, str]) -> None:
        self.directed.append(attributes.get("edgedefault") == "directed")
        if len(self.directed) == 1:
            self.open("graph", attributes)
            self.gml.append(f"directed {self.directed[0]:d} " * ("edgedefault" in attributes))
        elif not self.has_warned:
            self.has_warned = True
            self.warn(
                f"line {self.line}: a node holds a graph; kept that node and those within it as"
                " vertices"
            )
        self.close_node()

    def add_edge(self, attributes: dict[str, str]) -> None:
        self.open("edge", attributes, "source", "target")
        if "directed" in attributes:
            self.gml.append(f"directed {attributes['directed'] in ('true', '1'):d}")
        elif self.directed and self.directed[-1] != self.directed[0]:
            self.gml.append(f"directed {self.directed[-1]:d}")
        self.gml.append("]")

    def open_label(self, key: str | None) -> None:
        if key is not None and self.wants_label and not self.label_depth:
            self.label_depth = self.depth
            self.gml.append(f'{key} "')

    def start(self, full_name: str, attributes: dict[str, str]) -> None:
        name = full_name.rpartition(":")[2]
        self.depth += 1
        if self.depth == 1 and name != "graphml":
            self.refuse(_REFUSALS.get(name, "this is XML, but not GraphML"))
        elif self.data_depth:
            self.open_label("label" if name == "NodeLabel" else None)
        elif name in _REFUSALS:
            self.refuse(_REFUSALS[name])
        elif name == "key" and attributes.get("for", "all") in ("node", "all"):
            if attributes.get("attr.name") in ("label", "Label", "name", "Name"):
                self.label_keys[attributes.get("id", "")] = attributes["attr.name"].lower()
        elif name in ("data", "desc", "default"):
            self.data_depth = self.depth
            self.open_label(self.label_keys.get(attributes.get("key", "")))
        elif name == "graph":
            self.open_graph(attributes)
        elif name == "node":
            self.open("node", attributes, "id")
            self.is_node_open = True
            self.wants_label = not attributes.get("id", "").strip("n:0123456789")
        elif name == "edge":
            self.add_edge(attributes)

    def end(self, full_name: str) -> None:
        name = full_name.rpartition(":")[2]
        if self.label_depth == self.depth:
            self.label_depth = 0
            self.gml.append('" ')
        if self.data_depth == self.depth:
            self.data_depth = 0
        elif not self.data_depth and name == "node":
            self.close_node()
        elif not self.data_depth and name == "graph":
            self.directed.pop()
            self.gml.append("" if self.directed else "]")
        self.depth -= 1

    def characters(self, data: str) -> None:
        if self.label_depth:
            self.gml.append(_escaped(data))


def gml_of(contents: bytes, is_utf8: bool, warn: Callable[[str], None]) -> bytes:
    """Unless it `is_utf8`, the text may declare its own encoding."""
    is_utf8 |= contents.startswith(codecs.BOM_UTF8)
    xml = contents.removeprefix(codecs.BOM_UTF8).lstrip()
    translator = _Translator(is_utf8, contents.count(b"\n", 0, len(contents) - len(xml)), warn)
    try:
        translator.parser.Parse(xml, True)
    except expat.ExpatError as error:
        translator.refuse(f"the XML is malformed: {expat.ErrorString(error.code)}")
    except LookupError as error:
        translator.refuse(f"the XML has an {error}")
    return "".join(translator.gml).encode()
