"""What every game's module needs: the library, calls to it, and its conventions."""

from __future__ import annotations

from typing import Any


def publish(package: dict[str, Any]) -> None:
    """Makes a package the home of what it exports, so that no pickle names a private module."""
    for name in package["__all__"]:
        exported = package[name]
        if "._" in getattr(exported, "__module__", ""):
            exported.__module__ = package["__name__"]
