"""Junk for fuzzing our parsers."""

from hypothesis import strategies as st

_TEXT = st.text(st.characters(), max_size=8) | st.sampled_from(["\ud800", "9" * 5000, "1e999"])
_ATOMS = st.none() | st.booleans() | st.integers() | st.integers(-2, 30) | st.floats() | _TEXT
JSON = st.recursive(
    _ATOMS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3)
)


def places(value):
    """Every (container, key) inside a JSON value."""
    if not isinstance(value, dict | list):
        return []
    keys = list(value) if isinstance(value, dict) else range(len(value))
    return [place for key in keys for place in [(value, key), *places(value[key])]]
