"""Runs every example in the docs, a page at a time, in an empty folder.

A block after `<!-- file: NAME -->` is written to that file. One that cannot run here (it needs a
hosted model, or never returns) follows `<!-- tested by: PATH -->`, naming what runs its like.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import need

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- (file|tested by): (.+?) -->\n+)?```(\w*)\n(.*?)^```$", re.M | re.S)
RUNNERS = {"sh": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}
PROGRAMS = {"inform6": "apt install inform6-compiler frotz", "curl": "apt install curl"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for mark, name, language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if mark == "file":
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(code, encoding="utf-8")
        elif mark:
            assert (ROOT / name.partition("::")[0]).is_file(), f"no {name}"
        elif language in RUNNERS:
            for program in PROGRAMS.keys() & set(code.split()):
                need(program, PROGRAMS[program])
            result = subprocess.run(
                [*RUNNERS[language], code],
                cwd=tmp_path,
                env={**os.environ, "PATH": path},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=600,
            )
            assert result.returncode == 0, f"{code}\n{result.stdout[-2000:]}\n{result.stderr}"
        else:
            assert language in ("text", "yaml", "json", "jinja"), f"'{language}' is never run"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
