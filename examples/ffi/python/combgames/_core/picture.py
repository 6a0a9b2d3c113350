"""Pictures as SVG, and a canvas for the few that the library does not draw itself."""

from __future__ import annotations

from html import escape

INK, PAPER, WOOD, HOLLOW, TINT = "#26221c", "#fffdf7", "#b9824a", "#f3e2c3", "#2f6fb0"


class Picture(str):
    """The text of an SVG document. A notebook shows it as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class Canvas:
    def __init__(self, width: float, height: float, background: str = PAPER) -> None:
        self._parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}"'
            f' viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle">'
        ]
        self.box(0, 0, width, height, background, radius=12)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 0
    ) -> None:
        self._parts.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
            f' fill="{fill}"/>'
        )

    def write(self, x: float, y: float, words: object, size: int = 13, fill: str = INK) -> None:
        """Centres the words on the point."""
        self._parts.append(
            f'<text x="{x:g}" y="{y + 0.35 * size:g}" font-size="{size}" fill="{fill}">'
            f"{escape(str(words))}</text>"
        )

    def pit(self, x: float, y: float, seeds: int) -> None:
        self.box(x - 24, y - 24, 48, 48, HOLLOW, radius=24)
        self.write(x, y, seeds, size=20 if seeds < 1000 else 9)

    def finish(self) -> Picture:
        return Picture("\n".join([*self._parts, "</svg>\n"]))
