"""An error that the reporter quotes in a sentence."""

from dataclasses import replace

from bot.report.errors.messages import Message, error_rules

_CLOSING = {"`": "`", '"': '"', "“": "”", "*": "**", "'": "'"}


def in_sentence(sentence: str, message: Message) -> Message | None:
    """The message up to the mark that closes the quotation. Mere words of failure are the writer's own."""
    if message.weight != "stated":
        return None
    before = sentence[: message.start].rstrip()
    unclosed = (mark for mark in '`"“' if (before.count(mark) - before.count("”") * (mark == "“")) % 2)
    # A quotation mark with a space after it has closed something else.
    opening = "" if sentence.endswith("' ", 0, message.start) else before[-1:]
    closing = _CLOSING.get(opening) or _CLOSING.get(next(unclosed, ""))
    if closing:
        text, detail = (_before_closing(each, closing) for each in (message.text, message.detail))
    else:
        text, detail = (error_rules().own_words.split(each, 1)[0] for each in (message.text, message.detail))
    message = replace(message, text=text, detail=detail)
    return message if message.detail and message.text else None


def _before_closing(text: str, mark: str) -> str:
    """A message may quote a name with the same mark, which then follows a space. A closing one does not."""
    parts = text.split(mark)
    k = 0
    while k + 1 < len(parts) and parts[k].endswith((" ", "(", "=")):
        k += 2
    # An apostrophe has a letter after it.
    while mark == "'" and k + 1 < len(parts) and parts[k + 1][:1].isalpha():
        k += 1
    return mark.join(parts[: k + 1])
