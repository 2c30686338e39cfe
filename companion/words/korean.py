"""The parts of Korean grammar that depend on a value. static/korean.js has the particles too."""

import unicodedata

_RIEUL = 8
# How digits, suits and the few Latin letters that end in a consonant are read aloud.
_READINGS = dict(zip("0123456789lmnr♠♥♦♣", "영일이삼사오육칠팔구엘엠엔알드트드버", strict=True))
_COUNTED = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")


def with_particle(word: str, after_consonant: str, after_vowel: str) -> str:
    sounds = (_READINGS.get(c, c) for c in reversed(unicodedata.normalize("NFC", word).lower()))
    last = next((sound for sound in sounds if sound.isalpha()), "")
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0
    if after_consonant.startswith("으") and final == _RIEUL:
        final = 0
    return word + (after_consonant if final else after_vowel)


def ordinal(number: int) -> str:
    """In words up to twenty, past which digits read better."""
    words = ["첫", *_COUNTED[1:], "열", *(f"열{each}" for each in _COUNTED), "스무"]
    return f"{words[number - 1]} 번째" if 1 <= number <= len(words) else f"{number}번째"
