"""Writes the README and docs/ as the pages of the site's manual."""

import html
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../manual.css">
<nav><a href="../">Play Flakfall</a> <a href="index.html#the-manual">Contents</a></nav>
{body}
</html>
"""


def page_name(source: Path) -> str:
    return "index.html" if source.name == "README.md" else source.stem.lower() + ".html"


def with_anchor(heading: re.Match[str]) -> str:
    """Gives a heading the id that links in Markdown use."""
    words = html.unescape(re.sub("<[^>]*>", "", heading[2])).lower()
    anchor = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
    return f'<{heading[1]} id="{anchor}">{heading[2]}</{heading[1]}>'


def write_page(source: Path, sources: list[Path], folder: Path) -> None:
    def relink(link: re.Match[str]) -> str:
        """A link to a file of the checkout, which the site lacks, becomes plain text."""
        path, mark, anchor = link[1].partition("#")
        if not path or "://" in path:
            return link[0]
        target = (source.parent / path).resolve()
        return f'<a href="{page_name(target)}{mark}{anchor}">{link[2]}</a>' if target in sources else link[2]

    def take_picture(picture: re.Match[str]) -> str:
        file = source.parent / picture[1]
        shutil.copy(file, folder)
        return f'<img src="{file.name}"'

    body = subprocess.run(["cmark-gfm", "--extension", "table", source],
                          check=True, capture_output=True, encoding="utf-8").stdout
    body = re.sub(r"<(h\d)>(.*?)</\1>", with_anchor, body)
    body = re.sub(r'<a href="([^"]*)">(.*?)</a>', relink, body, flags=re.DOTALL)
    body = re.sub(r'<img src="([^"]*)"', take_picture, body)
    title = next(line[2:] for line in source.read_text(encoding="utf-8").splitlines() if line.startswith("# "))
    (folder / page_name(source)).write_text(PAGE.format(title=html.escape(title), body=body), encoding="utf-8")


def make_manual(folder: Path) -> None:
    sources = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
    folder.mkdir()
    for source in sources:
        write_page(source, sources, folder)
