"""Reads the public headers into a model that knows no target language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

# These serve tools, not games, so the bindings leave them out.
NOT_BOUND = {"builder.h", "simulate.h", "text.h"}
# Of these, the bindings take only what an editor's Check and Prove buttons need.
PARTLY_BOUND = {
    "check.h": re.compile(r"bf_check(_options|_defaults)?"),
    "prove.h": re.compile(
        r"bf_verdict|bf_assumption|bf_proof(_(scope|options|defaults|create|free|work|info|get|assumptions|findings))?"
    ),
}

# The int32_t fields that are 0 or 1, which a binding shows as booleans.
FLAGS = {
    *("alive", "condition", "defends", "done", "enumerated", "foreground", "grounded", "guarding", "held", "known"),
    *("lasting", "pressed", "solid", "stated", "unblockable", "upright", "vulnerable", "wants_release", "watching"),
}

DECLARATION = re.compile(
    r"^(?P<comment>(?://.*\n)*)(?:"
    r"typedef (?P<kind>enum|struct) (?P<name>\w+) \{(?P<body>[^}]*)\}"
    r"|typedef struct (?P<handle>\w+) \w+;"
    r"|typedef uint32_t (?P<id>\w+);"
    r"|#define (?P<macro>BF_\w+) \(?(?P<value>-?\d+)\)?$"
    r"|BF_API (?P<function>[^(]+)\((?P<parameters>[^()]*)\);)",
    re.MULTILINE,
)
VARIABLE = re.compile(r"([\w *]+?) ?(\w+)(?:\[(\d+)\])?")
CALLBACK = re.compile(r"[\w *]+\(\*(\w+)\)\(.*\)")


@dataclass(frozen=True)
class Variable:
    """A field or a parameter; or a function's name and result."""

    type: str  # as C writes it, such as "const bf_shape *"; or "callback"
    name: str
    length: int = 0  # of an array
    comment: str = ""

    @property
    def base(self) -> str:
        return re.sub(r"\bconst\b|[* ]", "", self.type)

    @property
    def is_pointer(self) -> bool:
        return "*" in self.type or self.type == "callback"

    @property
    def is_const(self) -> bool:
        return self.type.startswith("const ")

    @property
    def is_flag(self) -> bool:
        return self.type == "int32_t" and self.name in FLAGS


@dataclass(frozen=True)
class Constant:
    name: str
    word: str  # in lower case, without the prefix that its enum's constants share
    value: int
    comment: str


@dataclass
class Api:
    enums: dict[str, list[Constant]] = field(default_factory=dict)
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    functions: dict[Variable, list[Variable]] = field(default_factory=dict)
    macros: dict[str, int] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)  # the opaque structs
    ids: list[str] = field(default_factory=list)  # the typedefs of uint32_t
    comments: dict[str, str] = field(default_factory=dict)  # of each type


def variable(declaration: str, comment: str = "") -> Variable:
    if callback := CALLBACK.fullmatch(declaration):
        return Variable("callback", callback[1], 0, comment)
    if not (match := VARIABLE.fullmatch(declaration)):
        raise ValueError(f"cannot read the declaration '{declaration}'")
    return Variable(match[1], match[2], int(match[3] or 0), comment)


def entries(body: str, separator: str, *, headings: bool = False) -> Iterator[tuple[str, str]]:
    """Each entry and its comment: the one beside it, or else the lines above it, unless those are headings."""
    above: list[str] = []
    pending = ""
    for line in body.splitlines():
        code, _, comment = (part.strip() for part in line.partition("//"))
        pending = f"{pending} {code}".strip()
        if not code:
            above += [] if headings else [comment]
        elif code.endswith(separator) or separator == ",":
            yield from ((each.strip(), comment or " ".join(above).strip()) for each in pending.split(separator) if each)
            above, pending = [], ""


def fields(body: str) -> Iterator[Variable]:
    for declaration, comment in entries(body, ";"):
        first, *others = [declaration] if CALLBACK.fullmatch(declaration) else declaration.split(", ")
        yield (model := variable(first, comment))
        yield from (variable(f"{model.type.rstrip(' *')} {other}", comment) for other in others)


def constants(body: str) -> Iterator[Constant]:
    listed = [(*entry.partition(" = ")[::2], comment) for entry, comment in entries(body, ",", headings=True)]
    # BF_OK is the one constant that lacks its enum's prefix.
    parts = zip(*(name.split("_")[:-1] for name, _, _ in listed if name != "BF_OK"))
    prefix = ""
    for words in parts:
        if len(set(words)) > 1:
            break
        prefix += words[0] + "_"
    value = -1
    for name, given, comment in listed:
        value = int(given) if given else value + 1
        yield Constant(name, name.removeprefix(prefix).removeprefix("BF_").lower(), value, comment)


def read_header(api: Api, text: str, wanted: re.Pattern[str] | None = None) -> None:
    found = list(DECLARATION.finditer(text))
    if sum(bool(match["function"]) for match in found) != len(re.findall(r"(?m)^BF_API", text)):
        raise ValueError("cannot read every function's declaration")
    if sum(bool(match["kind"]) for match in found) != len(
        re.findall(r"(?m)^(?!//).*\b(?:enum|struct|union)\b.*\{", text)
    ):
        raise ValueError("cannot read every type's declaration")
    for match in found:
        name = match["name"] or match["handle"] or match["id"]
        if wanted and not wanted.fullmatch(name or match["macro"] or variable(match["function"]).name):
            continue
        if name:
            api.comments[name] = " ".join(match["comment"].replace("//", "").split())
        if match["kind"] == "enum":
            api.enums[name] = list(constants(match["body"]))
        elif match["kind"] == "struct":
            api.structs[name] = list(fields(match["body"]))
        elif match["macro"]:
            api.macros[match["macro"]] = int(match["value"])
        elif match["function"]:
            parameters = " ".join(match["parameters"].split()).split(", ")
            api.functions[variable(match["function"])] = [variable(each) for each in parameters if each != "void"]
        else:
            (api.handles if match["handle"] else api.ids).append(name)


def read_api(headers: Mapping[str, str]) -> Api:
    """What the bindings cover, from the text of each header by its file name."""
    api = Api()
    for name in sorted(headers.keys() - NOT_BOUND):
        read_header(api, headers[name], PARTLY_BOUND.get(name))
    return api
