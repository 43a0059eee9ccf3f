"""An episode's live model: each attempt is admitted, noted, sent and recorded, in that order."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from harness.protocol import Message, Reply, Request, Usage
from harness.providers.errors import ProviderError
from harness.providers.prices import cost_of
from harness.providers.registry import connect, split
from harness.providers.retry import Retrying
from harness.providers.settings import DEFAULT_MAX_TOKENS
from harness.runner.control import Control, Pause
from harness.runs import diffs, log
from harness.runs.episode import Episode
from harness.runs.session import Session

if TYPE_CHECKING:
    from harness.providers.client import Client

MAX_CALLS_A_STEP = 200  # an agent that asks and asks without playing must not spend for ever
_USUAL_REPLY_TOKENS = 500
_FRAMING_TOKENS = 20  # for each message: its role and separators
_TOOL_PREAMBLE_TOKENS = 1000


class TooManyCalls(BaseException):
    pass


class LiveModel:
    def __init__(self, session: Session, control: Control) -> None:
        self._control, self._episode = control, session.episode
        self._attempts = _Attempts(session, control)
        retries, reached = control.limits.retries, bool(self._episode.calls)
        self._retrying = Retrying(self._attempts, retries, control.stopping.wait, reached)

    def ask(self, request: Request) -> Reply:
        if len(self._episode.pending) >= MAX_CALLS_A_STEP:
            raise TooManyCalls
        contestant, control = self._episode.contestant, self._control
        answers = control.answers.get(contestant.id, 0)
        try:
            return self._retrying.ask(request)
        except ProviderError as error:
            reason = f"{contestant.model}: {error}"
            if error.kind == "account":
                control.halted[self._attempts.account] = reason
            elif error.kind == "request":
                if not answers and not self._episode.calls:  # the settings are at fault
                    control.halted[contestant.id] = reason
            elif control.answers.get(contestant.id, 0) == answers and not self._stuck_before():
                control.halted[contestant.id] = reason  # nobody got through all this time
            raise Pause("provider_error", reason) from None

    def close(self) -> None:
        self._attempts.close()

    def _stuck_before(self) -> bool:
        """One request that always fails must not hold up the other episodes on every resume."""
        return self._attempts.resumed_after_error and not self._attempts.answered


class _Attempts:
    def __init__(self, session: Session, control: Control) -> None:
        self._session, self._control = session, control
        episode = session.episode
        self._contestant = episode.contestant
        self._model = episode.contestant.model or ""
        self._client: Client | None = None
        self.account = f"{self._model.partition('/')[0]} at {self._contestant.settings.base_url}"
        self.resumed_after_error = episode.outcome == "provider_error" and bool(episode.failures)
        self.answered = False
        self._before = diffs.EMPTY
        self._usage: Usage | None = None
        for request, call in episode.requests():
            self._before, self._usage = diffs.exchange(request, call.reply), call.reply.usage

    def ask(self, request: Request) -> Reply:
        contestant, control = self._contestant, self._control
        control.check(self.account, contestant.id)
        if self._client is None:
            self._client = connect(self._model, contestant.settings, control.limits.timeout)
        diff = diffs.difference(self._before, request)
        with control.purse.admit(*self._forecast(request, diff)) as charge:
            likely, charge.dollars = charge.dollars, 0.0
            control.check(self.account, contestant.id)
            self._session.record(log.Called(diff))
            try:
                reply = self._client.ask(request)
            except ProviderError as error:
                cost = self._cost(error.usage)
                charge.dollars = likely if error.lost else cost or 0.0
                self._session.record(log.Failed(str(error), error.lost, error.usage, cost))
                raise
            cost = self._cost(reply.usage)
            if reply.ending == "context_full" and not reply.usage:
                cost = 0.0  # it was turned away unread
            charge.dollars = likely if cost is None else cost
            self._session.record(log.Replied(reply, cost))
            control.dearest[contestant.id] = max(control.dearest.get(contestant.id, 0), cost or 0)
        control.answers[contestant.id] = control.answers.get(contestant.id, 0) + 1
        self._notice_truncation(diff, reply)
        if reply.ending == "context_full" and not self._before.messages:
            control.warn_once(
                f"{contestant.label}: even the first prompt does not fit; raise the server's "
                "context length, or lower --max-tokens"
            )
        self._before, self._usage, self.answered = diffs.exchange(request, reply), reply.usage, True
        return reply

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _cost(self, usage: Usage | None) -> float | None:
        return cost_of(self._model, usage, self._contestant.price)

    def _only_adds(self, diff: diffs.Diff) -> bool:
        kept = (0, len(self._before.messages))
        return diff.messages[:1] == (kept,) and diff.system is None and diff.tools is None

    def _forecast(self, request: Request, diff: diffs.Diff) -> tuple[float, float]:
        """The likely and the worst cost, with nothing cached. A token is at least a byte."""
        if self._control.purse.cap is None:
            return 0.0, 0.0
        if self._usage and self._only_adds(diff):
            known = self._usage.input_tokens + self._usage.output_tokens
            new = _size(request.messages[len(self._before.messages) :])
        else:
            known = _TOOL_PREAMBLE_TOKENS if request.tools else 0
            new = request_size(request)
        cap = self._contestant.settings.max_tokens
        most = Usage(known + new, cap or DEFAULT_MAX_TOKENS)
        dearest = self._control.dearest.get(self._contestant.id)
        costs = (most, replace(most, cache_write_tokens=most.input_tokens))
        worst = max(dearest or 0, *(self._cost(usage) or 0 for usage in costs))
        likely = max(dearest or 0, self._cost(_likely(known, new)) or 0)
        # A contestant's first call goes alone, to learn what its calls really cost.
        return worst if cap else likely, math.inf if dearest is None else worst

    def _notice_truncation(self, diff: diffs.Diff, reply: Reply) -> None:
        if split(self._model)[0].hosted or not (self._usage and reply.usage):
            return
        if self._only_adds(diff) and 2000 < reply.usage.input_tokens <= self._usage.input_tokens:
            self._control.warn_once(
                f"{self._model}: the conversation grew and the server's count of its tokens did "
                "not, so it may be cutting prompts silently; raise its context length"
            )


def guess_unreported(episode: Episode) -> float:
    """The likely cost of the replies that came without token counts."""
    model, price = episode.contestant.model or "", episode.contestant.price
    sizes = (request_size(request) for request, call in episode.requests() if call.cost is None)
    return sum(cost_of(model, _likely(0, size), price) or 0 for size in sizes)


def _likely(known_tokens: int, new_bytes: int) -> Usage:
    return Usage(known_tokens + new_bytes // 3, _USUAL_REPLY_TOKENS)


def request_size(request: Request) -> int:
    """In bytes, with an allowance for framing."""
    return len(f"{request.system}{request.tools or ''}".encode()) + _size(request.messages)


def _size(messages: Iterable[Message]) -> int:
    texts = (m.carried or f"{m.text}{m.tool_calls or ''}" for m in messages)
    return sum(len(text.encode(errors="replace")) + _FRAMING_TOKENS for text in texts)
