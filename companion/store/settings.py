"""What the host has set for the whole café."""

import json
import secrets
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.addresses import web_address
from companion.store.database import Database
from companion.typed import Model, Name, Number, clean_text, validate


def _paragraphs(text: str) -> str:
    return "\n".join(clean_text(line) for line in text.strip().splitlines())


Text = Annotated[str, Field(max_length=4000), AfterValidator(_paragraphs)]
Url = Annotated[str, AfterValidator(web_address)]
Millimetres = Annotated[float, Field(ge=-15, le=15)]


class Tool(Model):
    """One of the six tools that our source does not name. Blank until the host enters it."""

    name: Name = ""
    text: Annotated[Text, Field(max_length=400)] = ""


class Vault(Model):
    """The chip that a vault card turns dark. No stars: not entered yet."""

    colour: Literal["yellow", "orange"] = "yellow"
    stars: Annotated[Number, Field(ge=0, le=6)] = 0


class Settings(Model):
    cafe_name: Name = ""
    shelves: dict[str, Name] = Field(default_factory=dict)  # by game
    house_rules: dict[str, Text] = Field(default_factory=dict)  # by game
    shown_deck: Name = ""  # whose pictures the pages show; blank for the fullest
    wifi_name: Annotated[str, Field(max_length=32)] = ""
    wifi_password: Annotated[str, Field(max_length=64)] = ""
    tools: Annotated[tuple[Tool, ...], Field(min_length=6, max_length=6)] = (Tool(),) * 6
    vaults: Annotated[tuple[Vault, ...], Field(min_length=5, max_length=5)] = (Vault(),) * 5
    duplex_offset: tuple[Millimetres, Millimetres] = (0, 0)  # right, down
    public_url: Url = ""
    rules_url: Url = ""
    lan_address: str = ""  # the host's choice among several
    printed_url: str = ""  # what the last printed codes point to
    wifi_tested: bool = False  # a phone has opened the first-run test code


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.reload()

    def reload(self) -> None:
        rows = self._database.read("SELECT name, value FROM settings")
        stored = {row["name"]: json.loads(row["value"]) for row in rows}
        self._secret: str = stored.pop("host_secret", "")
        self.current = validate(Settings, stored)

    def update(self, **changes: object) -> Settings:
        """Checks and saves the named settings, all or none. Raises Invalid."""
        checked = validate(Settings, changes).model_dump(mode="json", include=set(changes))
        self._save(checked)
        return self.current

    def host_secret(self) -> str:
        return self._secret or self.set_host_secret(secrets.token_urlsafe(24))

    def set_host_secret(self, secret: str) -> str:
        self._save({"host_secret": secret})
        return secret

    def _save(self, values: dict[str, object]) -> None:
        rows = [(name, json.dumps(value)) for name, value in values.items()]
        with self._database.write() as connection:
            connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
        self.reload()
