"""The messages of one game, in a form that every provider accepts."""

from dataclasses import replace

from harness.protocol import Message


class Conversation:
    """Append-only between cuts, which keeps the providers' caches and signed reasoning valid."""

    def __init__(self) -> None:
        self.messages: list[Message] = []

    def tell(self, text: str) -> None:
        """Add to what the model reads next. Some servers insist that the roles alternate."""
        if not text:
            return
        if self.messages and self.messages[-1].role != "assistant":
            last = self.messages[-1]
            self.messages[-1] = replace(last, text=f"{last.text}\n\n{text}")
        else:
            self.messages.append(Message("user", text))

    def add(self, message: Message) -> None:
        self.messages.append(message)

    def restart(self, text: str) -> None:
        self.messages = [Message("user", text)]

    def drop_older_half(self, opening: str) -> bool:
        """Put `opening` in place of the older exchanges. False if at most one is left."""
        replies = [index for index, each in enumerate(self.messages) if each.role == "assistant"]
        if len(replies) < 2:
            return False
        # Carried reasoning is signed together with the history before it.
        kept = [replace(each, carried=None) for each in self.messages[replies[len(replies) // 2] :]]
        self.messages = [Message("user", opening), *kept]
        return True
