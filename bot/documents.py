"""YAML checked against a pydantic model, with each problem traced to its line and key."""

import difflib
import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetJsonSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, ErrorDetails

from bot.files import InputError

Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]

# Anchors can make a small file expand without end.
MAX_NODES = 200_000
MAX_DEPTH = 100
MAX_PROBLEMS = 20
MAX_SHOWN = 80
"""Characters of a key or value that a message repeats."""

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MAX_NUMBER = 1000
# What editors and copying leave in a file, and the parser's own words do not name.
_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^(?:```|~~~)": "remove the Markdown fence",
    r"(?:^ *-?|:)\xa0": "replace the non-breaking space, here or on the line above, with a plain one",
}
_CUT = re.compile(r" (#[^\s#].*)")
_CURLY = re.compile(r"[“„][^“”]*[”“]|‘[^‘]*’")


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    return () if value is None else (value,) if isinstance(value, str) else value


class _OneOrMany(BeforeValidator):
    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        many = handler(schema)
        return {"anyOf": [many["items"], many]}


AnyCase = BeforeValidator(_word)
"""Annotates a choice of words that may be typed in any letter case."""
OneOrMany = _OneOrMany(_listed)
"""Annotates a list that may be typed as its only item."""


def _key(name: object) -> str:
    return str(name).lower().replace("-", "_")


class Section(BaseModel):
    """A mapping in a YAML file. Keys are read in any letter case, and unknown ones are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_as_typed(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        known = {field.alias or name for name, field in cls.model_fields.items()}
        folded = {_key(key): value for key, value in data.items()}
        if len(folded) < len(data):
            raise ValueError("a key is given twice, in different spellings")
        # A key whose lines are all commented out is null, and means the same as no key.
        return {key: value for key, value in folded.items() if value is not None or key not in known}


class DocumentError(InputError):
    """The problems of one document. It reads as the first, followed by the others."""

    def __init__(self, problems: Sequence[InputError]) -> None:
        super().__init__(problems[0].source, problems[0].cause, problems[0].line)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class _Loader(_SafeLoader):  # type: ignore[misc]
    # A label may be called `1.10` or `no`. So a plain value stays text, and its model gives it its type.
    yaml_implicit_resolvers: ClassVar = {
        first: [(tag, pattern) for tag, pattern in found if tag.endswith((":null", ":merge"))]
        for first, found in _SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        """PyYAML fails on a value that does not fit its type with whatever error comes, and with no line."""
        sort = node.tag.rpartition(":")[2]
        try:
            # `1:2:3` is a number in base 60, and takes quadratic time.
            if sort in ("int", "float") and len(node.value) > _MAX_NUMBER:
                raise ValueError
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError, TypeError, ArithmeticError) as error:
            value = repr(_short(node.value)) if isinstance(node, yaml.ScalarNode) else "this"
            raise yaml.MarkedYAMLError(
                None, None, f"{value} is not a valid {sort}", node.start_mark
            ) from error


class Document:
    """One YAML text. Raises InputError if it is not YAML, or repeats a key."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self._text = text
        try:
            loader = _Loader(text)
            self._root: yaml.Node | None = loader.get_single_node()
            self._refuse_repeats()
            self.data: Any = loader.construct_document(self._root) if self._root else None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            raise InputError(source, f"not valid YAML: {_slip(text, line) or error.problem}", line) from error
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            raise InputError(source, f"not valid YAML: {str(error).splitlines()[0]}", line) from error
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise InputError(source, f"not valid YAML: {str(error).splitlines()[0]}") from error

    def validate(self, model: type[Model]) -> Model:
        """The document as `model`. An empty document is an empty mapping."""
        try:
            return model.model_validate({} if self.data is None else self.data)
        except ValidationError as error:
            found = error.errors(include_url=False, include_context=False, include_input=False)
            problems = [self._problem(details, model) for details in found[:MAX_PROBLEMS]]
            if len(found) > MAX_PROBLEMS:
                problems.append(InputError(self.source, f"and {len(found) - MAX_PROBLEMS:,} more"))
            raise DocumentError(problems) from None

    def line_of(self, location: Location) -> int:
        """The line of the key or list item at `location`, or of its nearest ancestor that exists."""
        node = self._root
        line = node.start_mark.line if node else 0
        for step in location:
            for name, start, child in _children(node):
                if _key(name) == _key(step):
                    node, line = child, start.start_mark.line
                    break
        return line + 1

    def misreadings(self) -> Iterator[InputError]:
        """Unquoted values that are valid YAML, and yet unlikely to be read as they were meant."""
        lines = self._text.splitlines()
        for token in yaml.scan(self._text, _SafeLoader):
            if isinstance(token, yaml.ScalarToken) and token.plain:
                end = token.end_mark
                if cut := _CUT.match(lines[end.line], end.column):
                    cause = f"YAML drops {_short(cut[1])!r} as a comment: put the value in straight quotes"
                    yield InputError(self.source, f"{cause}, or a space after the #", end.line + 1)
                elif _CURLY.fullmatch(token.value):
                    cause = f"the curly quotes are part of {_short(token.value)}: use straight ones around it"
                    yield InputError(self.source, cause, token.start_mark.line + 1)

    def _problem(self, details: ErrorDetails, model: type[BaseModel]) -> InputError:
        location = details["loc"]
        cause = details["msg"].removeprefix("Value error, ")
        if details["type"] == "extra_forbidden":
            near = difflib.get_close_matches(_short(location[-1]), _keys_of(model), n=1)
            cause = f"unknown key (did you mean {near[0]}?)" if near else "unknown key"
        elif details["type"] in ("model_type", "dict_type"):
            cause = "should be a mapping of keys to values"
        elif details["type"] in ("tuple_type", "list_type"):
            cause = "should be a list"
        key = ".".join(map(_short, location))
        return InputError(self.source, f"{key}: {cause}" if key else cause, self.line_of(location))

    def _refuse_repeats(self) -> None:
        pending, visited = [(self._root, 0)], 0
        while pending:
            seen: set[str | int] = set()
            node, depth = pending.pop()
            if depth > MAX_DEPTH:
                raise InputError(self.source, f"expands to more than {MAX_DEPTH} levels of nesting")
            for name, start, child in _children(node):
                if name in seen and name != "<<":
                    raise InputError(
                        self.source, f"{_short(name)}: the key is given twice", start.start_mark.line + 1
                    )
                seen.add(name)
                pending.append((child, depth + 1))
                visited += 1
            if visited > MAX_NODES:
                raise InputError(self.source, f"expands to more than {MAX_NODES:,} values")


def _short(value: object) -> str:
    text = str(value)
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}…"


def _slip(text: str, line: int | None) -> str | None:
    near = "\n".join(text.split("\n")[max(0, line - 2) : line]) if line else ""
    return next((advice for slip, advice in _SLIPS.items() if re.search(slip, near, re.MULTILINE)), None)


def _children(node: yaml.Node | None) -> Iterator[tuple[str | int, yaml.Node, yaml.Node]]:
    """Each child's name, the node where it starts, and its value."""
    if isinstance(node, yaml.MappingNode):
        for position, (key, value) in enumerate(node.value):
            yield (key.value if isinstance(key, yaml.ScalarNode) else position), key, value
    elif isinstance(node, yaml.SequenceNode):
        for position, value in enumerate(node.value):
            yield position, value, value


@functools.lru_cache(maxsize=32)
def _keys_of(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    return [key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", {})]
