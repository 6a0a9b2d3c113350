"""Graphs, and everything that can stand for one."""

from .convert import as_graph
from .graph import Graph

__all__ = ["Graph", "as_graph"]
