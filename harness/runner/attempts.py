"""One attempt at a call: its worst cost is set aside and logged, then it is sent and recorded."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from harness.protocol import Reply, Request, Usage
from harness.providers.errors import ProviderError
from harness.providers.registry import connect, split
from harness.runner import costs
from harness.runner.cap import Charge
from harness.runner.control import Control
from harness.runner.pause import Pause
from harness.runner.window import Window, reaches
from harness.runs import diffs, log
from harness.runs.session import Session

if TYPE_CHECKING:
    from harness.providers.client import Client

_SHORTEST_LIMIT = 500  # tokens: with money for less, a call is not worth sending


@dataclass
class _Sending:
    charge: Charge
    limit: int | None = None  # on the reply, if the money left does not cover the longest


def may_hide_overflow(error: ProviderError) -> bool:
    rejected = error.kind == "request" and error.status not in (404, 405)
    return not error.lost and (rejected or error.status in (500, 502))


class Attempts:
    def __init__(self, session: Session, control: Control) -> None:
        self._session, self._control = session, control
        self._contestant = contestant = session.episode.contestant
        self._model = contestant.model or ""
        self._hosted = split(self._model)[0].hosted
        self.account = f"{self._model.partition('/')[0]} at {contestant.settings.base_url}"
        self.suspecting = False  # while set, a rejection is taken to mean "too long"
        self._client: Client | None = None
        self._pricing = costs.Pricing(contestant)
        self._window = Window(self._hosted, self._pricing.limit)
        self._highest_limit = costs.LONGEST_REPLY  # that the server is thought to take
        thinking = contestant.settings.thinking or ""
        self._lowest_limit = _SHORTEST_LIMIT + (int(thinking) if thinking.isdecimal() else 0)
        self._before = diffs.EMPTY
        self._usage: Usage | None = None  # of the exchange before, if it can be believed
        for request, call in session.episode.requests():
            self._before = diffs.exchange(request, call.reply)
            self._window.observe(call.reply)
        self._size = costs.request_size(self._before)
        if calls := session.episode.calls:
            credible = costs.is_credible(calls[-1].reply, self._size)
            self._usage = calls[-1].reply.usage if credible else None

    def ask(self, request: Request) -> Reply:
        diff = diffs.difference(self._before, request)
        if self._only_adds(diff):
            added = costs.messages_size(request.messages[len(self._before.messages) :])
            size = self._size + added
        else:
            added = size = costs.request_size(request)
        if self._usage and self._usage.input_tokens and self._only_adds(diff):
            input_tokens = self._usage.input_tokens + self._usage.output_tokens + added
        else:
            input_tokens = costs.most_tokens(request)
        reply = None
        while reply is None:
            with self._admitted(diff, input_tokens) as sending:
                reply = self._send(request, size, sending)
        self._notice_truncation(diff, reply)
        self._window.observe(reply)
        self._before = diffs.exchange(request, reply)
        self._size = size + costs.messages_size([reply.as_message()])
        self._usage = reply.usage if costs.is_credible(reply, size) else None
        return reply

    def close(self) -> None:
        if self._client:
            self._client.close()

    @contextmanager
    def _admitted(self, diff: diffs.Diff, input_tokens: int) -> Iterator[_Sending]:
        control, contestant, pricing = self._control, self._contestant, self._pricing
        control.check(self.account, contestant.id)
        if self._client is None:
            self._client = connect(self._model, contestant.settings, control.limits.timeout)
        ceiling, sending = pricing.ceiling(input_tokens), _Sending(Charge())
        if control.cap.dollars is None:
            self._session.record(log.Called(diff, ceiling))
            yield sending
            return
        least = most = pricing.worst(ceiling)
        if not contestant.settings.names_a_limit:
            least = pricing.worst(pricing.ceiling(input_tokens, self._lowest_limit))

        def note(dollars: float) -> None:
            control.check(self.account, contestant.id)
            if dollars < most - 1e-12:
                sending.limit = min(pricing.affordable(input_tokens, dollars), self._highest_limit)
            granted = replace(pricing.ceiling(input_tokens, sending.limit), cost=dollars)
            self._session.record(log.Called(diff, granted))

        with control.cap.reserve(contestant.id, least, most, note) as sending.charge:
            yield sending

    def _send(self, request: Request, size: int, sending: _Sending) -> Reply | None:
        """None means that it must be sent again, with a lower limit."""
        assert self._client
        try:
            reply = self._client.ask(request, sending.limit)
        except ProviderError as error:
            failed = log.Failed(str(error), error.lost, error.usage)
            if error.kind == "request" and may_hide_overflow(error) and self._lower(sending.limit):
                self._record_failure(failed, sending)
                return None
            if not (self.suspecting and may_hide_overflow(error)):
                self._record_failure(failed, sending)
                if sending.limit and error.kind == "request":
                    error.args = (f"{error} (the cap set a limit of {sending.limit} tokens)",)
                raise
            reply = Reply("", ending="context_full", usage=error.usage, error=str(error))
        else:
            if reply.ending == "context_full" and reply.error and self._lower(sending.limit):
                self._record_failure(log.Failed(reply.error, usage=reply.usage), sending)
                return None
            self.suspecting = False
        believed = reply if costs.is_credible(reply, size) else replace(reply, usage=None)
        if sending.limit and reply.ending == "cut_off" and reaches(believed, sending.limit):
            cause = f"a reply was cut off at {sending.limit:,} tokens, to keep within the cap"
            self._record_failure(log.Failed(cause, not reply.usage, reply.usage), sending)
            raise Pause("cost_cap", cause)
        if self._window.filled(request, believed):
            reply = replace(reply, ending="context_full")
        self._record_reply(reply, size, sending)
        return reply

    def _lower(self, limit: int | None) -> bool:
        """A limit that we set to save money may be more than the model or its window allows."""
        if limit and limit > self._lowest_limit:
            self._highest_limit = max(limit // 2, self._lowest_limit)
            return True
        self._highest_limit = costs.LONGEST_REPLY
        return False

    def _record_failure(self, failed: log.Failed, sending: _Sending) -> None:
        cost = self._pricing.cost(failed.usage)
        self._session.record(log.Failed(failed.error, failed.lost, failed.usage, cost))
        if not failed.lost:
            sending.charge.cost = self._pricing.counted(failed.usage) if failed.usage else 0.0

    def _record_reply(self, reply: Reply, size: int, sending: _Sending) -> None:
        unread = reply.ending == "context_full" and reply.error and not reply.usage
        cost = 0.0 if unread else self._pricing.cost(reply.usage)
        doubted = not costs.is_credible(reply, size)
        self._session.record(log.Replied(reply, cost, doubted))
        if self._control.cap.dollars is None:
            return
        if doubted or not (reply.usage or unread):
            self._control.warn_once(
                f"{self._model}: the server's token counts are missing or cannot be true, so the "
                "cap counts such calls at their worst; a low --max-tokens makes that less"
            )
        else:
            sending.charge.cost = (
                self._pricing.counted(reply.usage) if cost is None and reply.usage else cost
            )

    def _only_adds(self, diff: diffs.Diff) -> bool:
        kept = (0, len(self._before.messages))
        return diff.messages[:1] == (kept,) and diff.system is None and diff.tools is None

    def _notice_truncation(self, diff: diffs.Diff, reply: Reply) -> None:
        if self._hosted or not (self._usage and reply.usage):
            return
        if self._only_adds(diff) and 2000 < reply.usage.input_tokens <= self._usage.input_tokens:
            self._control.warn_once(
                f"{self._model}: the conversation grew and the server's count of its tokens did "
                "not, so it may be cutting prompts silently; raise its context length"
            )
