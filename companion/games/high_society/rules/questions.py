"""What a correction must ask before it can be made."""

from collections.abc import Mapping, Sequence

Answers = Mapping[str, str]


class Question(Exception):
    """Its words are at `hs.fix.ask.CODE`. The answer is one of `choices`, given under `key`."""

    def __init__(self, code: str, key: str, choices: Sequence[str], values: Mapping[str, object]):
        super().__init__(key)
        self.code, self.key, self.choices, self.values = code, key, choices, values


def ask(answers: Answers, code: str, choices: Sequence[str], **values: object) -> str:
    """The answer, if it was given. The key holds the values, so it fits no other question."""
    key = " ".join(map(str, (code, *values.values())))
    if answers.get(key) not in choices:
        raise Question(code, key, choices, values)
    return answers[key]
