"""Players' names: any script, shown as typed, without characters that could harm a page or log."""

import unicodedata

from .refusals import Refusal

LONGEST_NAME = 24
# An emoji or a stack of accents is many code points in one visible place.
_MOST_CODE_POINTS = 4 * LONGEST_NAME
_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)
# Letters and symbols that fonts draw as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str) -> str:
    """The name to store, or a refusal.

    >>> clean_name("  North \\u202e\\x00 Star ")
    'North Star'
    """
    kept = "".join(char for char in typed if _is_allowed(char))
    name = " ".join(kept.split())
    width = sum(_takes_a_place(char) for char in name.replace(" ", ""))
    if not width:
        raise Refusal("name_blank", "Type a name, so that the others know who you are.")
    if width + name.count(" ") > LONGEST_NAME or len(name) > _MOST_CODE_POINTS:
        message = f"That name is too long. Use at most {LONGEST_NAME} letters."
        raise Refusal("name_too_long", message, count=LONGEST_NAME)
    return name


def name_key(name: str) -> str:
    """Equal for names that people would take to be the same.

    >>> name_key("ＥAST") == name_key("east")
    True
    """
    folded = unicodedata.normalize("NFKC", name).casefold()
    # Arabic and Persian keyboards give different code points for the same yeh and kaf.
    folded = folded.replace("ي", "ی").replace("ك", "ک").replace("\ufe0f", "")
    return "".join(char for char in folded if unicodedata.category(char) != "Cf")


def _is_allowed(char: str) -> bool:
    if char.isspace() or char in _JOINERS or ord(char) in _FLAG_TAGS:
        return True
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANKS


def _takes_a_place(char: str) -> bool:
    return unicodedata.category(char) not in ("Cf", "Mn", "Me")
