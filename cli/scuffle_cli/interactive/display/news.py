"""What the prompt has already said, so that after a command it prints only what is new."""

from collections.abc import Hashable


class News:
    def __init__(self) -> None:
        self._last: dict[Hashable, object] = {}
        self._ever: set[Hashable] = set()

    def changed(self, topic: Hashable, value: object) -> bool:
        """Whether the topic had another value when it last came up."""
        is_new, self._last[topic] = self._last.get(topic) != value, value
        return is_new

    def is_first(self, saying: Hashable) -> bool:
        is_new = saying not in self._ever
        self._ever.add(saying)
        return is_new
