"""Turns a study's entries into contestants, with every file read and every default filled in."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from dungeon.errors import InputError
from dungeon.files import read_text
from harness.agents.registry import BUNDLED, DEFAULT_AGENT, find
from harness.agents.saved_journal import parse_journal
from harness.loopback import is_loopback
from harness.providers.registry import check_settings
from harness.providers.settings import Settings
from harness.runner.study import Entry
from harness.runs.manifest import Contestant, new_id

TEMPLATE_SUFFIXES = (".j2", ".jinja", ".txt", ".md")
MODEL_ONLY = (*Settings.model_fields, "price")
NOT_FOR_BASELINES = ("model", "prompts", "manual", "journal", "briefing")


def contestants(entries: Sequence[Entry]) -> list[Contestant]:
    drafts = [_resolve(entry) for entry in entries]
    shared = Counter(draft.label for draft in drafts)
    named: dict[str, Contestant] = {}
    for entry, draft in zip(entries, drafts, strict=True):
        label = draft.label
        if shared[label] > 1 and not entry.label:
            label += _what_differs(draft, [d for d in drafts if d.label == draft.label])
        if label in named:
            raise InputError(f"two contestants are both '{label}'; drop one, or give it a label")
        id = new_id(label, [known.id for known in named.values()])
        named[label] = draft.model_copy(update={"id": id, "label": label})
    return list(named.values())


def _resolve(entry: Entry) -> Contestant:
    if not (entry.agent or entry.model):
        raise InputError("a contestant needs an agent or a model")
    kind = find(entry.agent or DEFAULT_AGENT)
    if kind.needs_model and not entry.model:
        raise InputError(f"the agent '{kind.name}' needs a model: add --model PROVIDER/NAME")
    if not kind.takes_model and kind.name in BUNDLED:
        _refuse(entry, NOT_FOR_BASELINES, f"the baseline '{kind.name}'")
    settings = Settings(**{name: getattr(entry, name) for name in Settings.model_fields})
    if entry.model:
        check_settings(entry.model, settings)
    else:
        _refuse(entry, MODEL_ONLY, f"the agent '{kind.name}' without a model")
    marks = [
        settings.effort and f"effort={settings.effort}",
        entry.briefing != "none" and "(briefed)",
        entry.journal and "(prior knowledge)",
    ]
    return Contestant(
        id="draft",
        label=entry.label or " ".join(str(p) for p in (entry.model, kind.name, *marks) if p),
        agent=kind.name,
        model=entry.model,
        settings=settings,
        price=entry.price,
        options=kind.options(entry.options),
        prompts=kind.prompts({file.stem: read_text(file) for file in templates(entry.prompts)}),
        manual=_prose(entry.manual) if entry.manual else "",
        journal=parse_journal(_prose(entry.journal), str(entry.journal)) if entry.journal else "",
        briefing=entry.briefing,
    )


def _prose(path: Path) -> str:
    """Without what editors and terminals add unseen, which would make it another prompt."""
    text = re.sub("\x1b\\[[0-9;]*m|\0", "", read_text(path)).replace("\xa0", " ")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return "\n".join(line.rstrip() for line in text.strip().split("\n"))


def templates(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        found = [f for f in path.iterdir() if f.suffix in TEMPLATE_SUFFIXES and f.name[0] != "."]
        if not found:
            raise InputError(f"{path}: holds no template; they end in .j2")
        files += sorted(found)
    return files


def _refuse(entry: Entry, names: Iterable[str], whom: str) -> None:
    blank = Entry()
    for name in names:
        if getattr(entry, name) != getattr(blank, name):
            raise InputError(f"--{name.replace('_', '-')} would have no effect on {whom}")


def _what_differs(contestant: Contestant, namesakes: list[Contestant]) -> str:
    def traits(one: Contestant) -> dict[str, object]:
        return {**one.settings.model_dump(), **one.options, "manual": bool(one.manual)}

    others = [traits(other) for other in namesakes]
    return "".join(
        f" {name}={value}"
        for name, value in traits(contestant).items()
        if value is not None and any(other.get(name) != value for other in others)
    )


def check_trust(stored: Iterable[Contestant], trusted: Collection[str]) -> None:
    """A manifest may come from anyone, so it alone can neither run code nor receive a key."""
    for contestant in stored:
        if contestant.outside:
            continue
        if contestant.agent not in BUNDLED and contestant.agent not in trusted:
            raise InputError(
                f"the run names the agent '{contestant.agent}', which is code that would be "
                f"imported; if you trust it, add --trust {contestant.agent}"
            )
        url = contestant.settings.base_url
        remote = url and not is_loopback(urlsplit(url).hostname or "")
        if remote and url not in {t.rstrip("/") for t in trusted}:
            raise InputError(
                f"the run would send your key for {contestant.model} to {url}; "
                f"if you trust that address, add --trust {url}"
            )
