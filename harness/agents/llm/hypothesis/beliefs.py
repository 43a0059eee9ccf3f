"""Applies a reply's entries to the ledger, the graph and the notes."""

import re
from dataclasses import dataclass

from harness.agents.llm.hypothesis.entries import Entry
from harness.agents.llm.hypothesis.graph import Graph, Link
from harness.agents.llm.hypothesis.ledger import Ledger, Rejected, Status
from harness.agents.llm.notebook import Notebook

_ID = re.compile(r"\bH ?(\d{1,6})\b", re.I)
_STATUS = re.compile(r"\b(not |un)?(confirm|support|true|refut|false|wrong|open|inconcl)", re.I)
_TURNS = re.compile(r"\bturns? ((?:\d{1,9}(?:, ?| and |-)?)+)", re.I)


@dataclass(frozen=True, slots=True)
class Receipt:
    """What became of an entry, for the model's next turn."""

    kind: str
    subject: str = ""
    link: Link | None = None


class Beliefs:
    def __init__(self, refuse_refuted: bool) -> None:
        self.ledger = Ledger()
        self.graph = Graph()
        self.notebook = Notebook()
        self._refuse_refuted = refuse_refuted
        self._proposed_links: dict[str, dict[str, str]] = {}

    def apply(self, entry: Entry, turn: int) -> list[Receipt]:
        try:
            match entry.kind:
                case "hypothesis":
                    return self._propose(entry, turn)
                case "verdict":
                    return self._decide(entry, turn)
                case "link":
                    return [self._link(entry.fields, turn, self._basis(entry))]
                case "unlink":
                    return [Receipt("unlinked", link=self.graph.remove(entry.fields))]
                case _:
                    return self._note(entry)
        except Rejected as rejected:
            return [Receipt(rejected.problem, rejected.subject)]

    def _propose(self, entry: Entry, turn: int) -> list[Receipt]:
        fields = entry.fields
        twin = self.ledger.same_claim(fields.get("claim", ""))
        if twin and (twin.status != "refuted" or self._refuse_refuted):
            raise Rejected(f"already_{twin.status}", twin.id)
        said = " ".join(fields.get(name, "") for name in ("claim", "cause", "effect"))
        hypothesis = self.ledger.propose(fields, turn, self.graph.names_in(said))
        if fields.get("cause") and fields.get("effect"):
            self._proposed_links[hypothesis.id] = {"change": hypothesis.claim, **fields}
        return [Receipt("proposed", hypothesis.id)]

    def _decide(self, entry: Entry, turn: int) -> list[Receipt]:
        fields = entry.fields
        name = _identifier(f"{fields.get('id', '')} {entry.body}") or self._only_one_tested()
        status = _status(fields.get("status") or entry.body)
        if not name or not status:
            raise Rejected("incomplete_verdict")
        cited = " ".join([fields.get("evidence", ""), *_TURNS.findall(entry.body)])
        turns = [int(number) for number in re.findall(r"\d{1,9}", cited)]
        self.ledger.decide(name, status, fields.get("why", entry.body), turns, turn)
        receipts = [Receipt(status, name)]
        if status == "refuted":
            receipts += [Receipt("unlinked", link=link) for link in self.graph.retract(name)]
        elif status == "confirmed" and name in self._proposed_links:
            receipts.append(self._link(self._proposed_links[name], turn, name))
        return receipts

    def _link(self, fields: dict[str, str], turn: int, basis: str | None) -> Receipt:
        try:
            return Receipt("linked", link=self.graph.add(fields, turn, basis))
        except Rejected as rejected:
            return Receipt(rejected.problem, rejected.subject)

    def _basis(self, entry: Entry) -> str | None:
        name = _identifier(" ".join([*entry.fields.values(), entry.body]))
        return name if name in self.ledger.hypotheses else None

    def _note(self, entry: Entry) -> list[Receipt]:
        topic, colon, text = entry.body.partition(":")
        if "topic" in entry.fields:
            topic, text = entry.fields["topic"], entry.fields.get("text", entry.body)
        elif not colon:
            topic, text = " ".join(entry.body.split()[:4]), entry.body
        return [] if self.notebook.write(topic, text) else [Receipt("notes_full")]

    def _only_one_tested(self) -> str | None:
        tested = [each.id for each in self.ledger.with_status("open") if each.tested]
        return tested[0] if len(tested) == 1 else None


def _identifier(text: str) -> str | None:
    found = _ID.search(text)
    return f"H{int(found[1])}" if found else None


def _status(text: str) -> Status | None:
    found = _STATUS.search(text)
    if found is None:
        return None
    word = found[2].lower()
    if found[1] or word in ("open", "inconcl"):
        return "open"
    return "confirmed" if word in ("confirm", "support", "true") else "refuted"
