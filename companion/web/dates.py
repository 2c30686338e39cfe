"""Times as the host reads and types them, by this computer's clock."""

import time
from datetime import date, datetime, timedelta

from companion.errors import Invalid
from companion.validation import excerpt
from companion.web.context import words


def when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


def ago(moment: float) -> str:
    minutes = int(max(0, time.time() - moment) // 60)
    if minutes < 60:
        return words("host.minutes-ago", n=minutes) if minutes else words("host.just-now")
    return words("host.hours-ago", n=minutes // 60)


def midnight(typed: str, days_later: int = 0) -> float:
    try:
        day = date.fromisoformat(typed.strip()) + timedelta(days_later)
        return datetime(day.year, day.month, day.day).timestamp()
    except (ValueError, OverflowError, OSError):
        raise Invalid("bad-date", value=excerpt(typed)) from None
