"""Released names of `bot.report` whose code was replaced."""

from bot.shipped import SIGNATURES

FOLDER = SIGNATURES / "core" / "reader"
