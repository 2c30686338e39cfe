"""Why a picture or a film could not be read. The caller finds the words."""


class Unreadable(Exception):
    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values
