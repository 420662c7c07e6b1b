"""Gives each file-scope name of the library a spelling of its own, so that all its files can be compiled as one.

Every private name is changed, not only those that clash today: `frame` becomes `frame_`, and another file's `frame_2`.
That also keeps them clear of any platform's headers. This reads tokens, not a syntax tree, so it sees every branch of
an #if. The hard part is that a struct's member may share a name with a type or a function, and must stay as it is. A
wrong guess there names a member that does not exist, which no compiler lets pass.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""
      (?P<ignored> //[^\n]* | /\*.*?\*/ | \\\n | ^[ \t]*\#[ \t]*(?:include|pragma|error)\b[^\n]* )
    | (?P<directive> ^[ \t]*\#[ \t]*\w+ )
    | (?P<newline> \n )
    | (?:L|u8?|U)? (?: "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' ) | \.?\d[\w.]* | \w+ | \.\.\. | -> | \#\# | \S
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
NAME = re.compile(r"(?!(?:struct|union|enum|void|char|short|int|long|unsigned|float|double)$)[A-Za-z]\w*")
SHARED_PREFIXES = ("bf_", "bfi_")
AGGREGATES = ("struct", "union")
TAG = "tag "


@dataclass
class Token:
    text: str
    start: int = 0
    opener: int = -1  # the index of the bracket that it stands in


class Run:
    """The tokens of one directive, or all those of a file that are in none."""

    def __init__(self, directive: str = "") -> None:
        self.directive = directive
        self.tokens: list[Token] = []
        self.open = [-1]

    def add(self, text: str, start: int) -> None:
        self.tokens.append(Token(text, start, self.open[-1]))
        if text in ("(", "[", "{"):
            self.open.append(len(self.tokens) - 1)
        elif text in (")", "]", "}") and len(self.open) > 1:
            self.open.pop()

    def __getitem__(self, i: int) -> str:
        return self.tokens[i].text if 0 <= i < len(self.tokens) else ""

    def names(self) -> Iterator[tuple[int, Token]]:
        return ((i, token) for i, token in enumerate(self.tokens) if NAME.fullmatch(token.text))

    def key(self, i: int) -> str:
        """Tags are names apart."""
        return TAG + self[i] if self[i - 1] in (*AGGREGATES, "enum") else self[i]

    def parameters(self) -> list[str]:
        """Of a macro that is defined here."""
        if self.directive != "define" or self[1] != "(" or self.tokens[1].start > self.tokens[0].start + len(self[0]):
            return []
        return [token.text for token in self.tokens if token.opener == 1 and token.text not in (",", ")")]

    def after(self, opener: int) -> str:
        """The token that follows this bracket's partner."""
        outside = self.tokens[opener].opener
        return next((token.text for token in self.tokens[opener + 1 :] if token.opener == outside), "")

    def opens(self, brace: int, keywords: tuple[str, ...]) -> bool:
        return self[brace] == "{" and (self[brace - 1] in keywords or self[brace - 2] in keywords)

    def declared_in(self, i: int) -> int | None:
        """If this name is in a declarator's place, the bracket around the declaration."""
        opener = self.tokens[i].opener
        if (self[i - 2], self[i - 1], self[i + 1]) == ("(", "*", ")"):
            return self.tokens[opener].opener
        return opener if self[i + 1] in (";", ",", "[", ":", "=") else None

    def argument(self, i: int) -> tuple[str, int]:
        """The function or macro whose argument starts with this token, and which one it is."""
        opener = self.tokens[i].opener
        if self[opener] != "(" or self[i - 1] not in ("(", ","):
            return "", 0
        return self[opener - 1], sum(token.text == "," and token.opener == opener for token in self.tokens[opener:i])


def runs_of(text: str) -> list[Run]:
    runs = [current := Run()]
    for match in TOKEN.finditer(text):
        if match.lastgroup == "directive":
            runs.append(current := Run(match[0].strip("# \t")))
        elif match.lastgroup == "newline":
            current = runs[0]
        elif not match.lastgroup:
            current.add(match[0], match.start())
    return runs


def declarations(code: Run) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it is also defined here."""
    in_initialiser = False
    for i, token in enumerate(code.tokens):
        if token.opener < 0 and token.text in ("=", ",", ";"):
            in_initialiser = token.text == "="
        if in_initialiser or not NAME.fullmatch(token.text):
            continue
        is_enumerator = code[i - 1] in ("{", ",") and code.opens(token.opener, ("enum",))

        if code.key(i).startswith(TAG):
            yield code.key(i), code[i + 1] == "{"
        elif token.opener < 0 and code[i + 1] == "(" and code[i + 2] != "*":
            yield token.text, code.after(i + 1) == "{"
        elif is_enumerator or code.declared_in(i) == -1:
            yield token.text, True


class Source:
    def __init__(self, text: str, includes: list[Source]) -> None:
        self.text = text
        self.runs = runs_of(text)
        self.macros = [run for run in self.runs if run.directive == "define"]
        found = [*declarations(self.runs[0]), *((macro[0], True) for macro in self.macros)]
        self.declares = {key for key, _ in found}
        self.defines = {key for key, is_defined in found if is_defined}
        self.sees: set[Source] = {self}.union(*(header.sees for header in includes))

    def pasted_prefixes(self) -> Iterator[str]:
        for macro in self.macros:
            yield from (t.text for i, t in macro.names() if macro[i + 1] == "##" and t.text not in macro.parameters())


def is_literal(run: Run, i: int, literal_arguments: set[tuple[str, int]]) -> bool:
    """Whether a name is a member's, an attribute's or one that a macro pastes or quotes, whatever else it may mean."""
    declared_in = run.declared_in(i)
    return (
        run[i - 1] in (".", "->", "#", "##")
        or run[i + 1] == "##"
        or run[i - 3] == "__attribute__"
        or (declared_in is not None and run.opens(declared_in, AGGREGATES))
        or run.argument(i) in literal_arguments
    )


def literal_arguments_of(macros: list[Run]) -> set[tuple[str, int]]:
    """The places in macro calls that take such a name, also by way of other macros."""
    found: set[tuple[str, int]] = set()
    # A table of fields calls its parameter FIELD, with a type that is pasted and a member.
    more = {("offsetof", 1), ("FIELD", 0), ("FIELD", 1)}
    while more - found:
        found |= more
        for macro in macros:
            places = {name: (macro[0], place) for place, name in enumerate(macro.parameters())}
            more |= {places[t.text] for i, t in macro.names() if t.text in places and is_literal(macro, i, found)}
    return found


def owners_by_name(sources: list[Source], foreign: set[str]) -> dict[str, list[set[Source]]]:
    """Declarations that one file sees together are of one thing; each set of files declares one."""
    owners: dict[str, list[set[Source]]] = {}
    for source in sources:
        for name in set().union(*(seen.declares for seen in source.sees)) - foreign:
            together = {seen for seen in source.sees if name in seen.declares}
            groups = owners.get(name, [])
            joined = together.union(*(group for group in groups if group & together))
            owners[name] = [*(group for group in groups if not group & together), joined]
    return owners


def new_names(sources: list[Source], foreign: set[str]) -> dict[Source, dict[str, str]]:
    taken = foreign | {token.text for source in sources for run in source.runs for token in run.tokens}
    names: dict[Source, dict[str, str]] = {source: {} for source in sources}
    pasted = [(prefix, source.sees) for source in sources for prefix in source.pasted_prefixes()]
    for key, groups in owners_by_name(sources, foreign).items():
        name = key.removeprefix(TAG)
        # What the library only declares is the system's.
        own = [group for group in groups if any(key in source.defines for source in group)]
        spellings = (f"{name}_{n if n > 1 else ''}" for n in itertools.count(1))
        for group, spelling in zip(own, (spelling for spelling in spellings if spelling not in taken)):
            if not name.startswith((*SHARED_PREFIXES, *(prefix for prefix, sees in pasted if group & sees))):
                for source in group:
                    names[source][key] = spelling
    return names


def respelled(source: Source, names: dict[str, str]) -> str:
    literal_arguments = literal_arguments_of([macro for seen in source.sees for macro in seen.macros])
    changes: list[tuple[int, str, str]] = []
    for run in source.runs:
        parameters = run.parameters()
        for i, token in run.names():
            if run.key(i) in names and token.text not in parameters and not is_literal(run, i, literal_arguments):
                changes.append((token.start, token.text, names[run.key(i)]))
    pieces, done = [], 0
    for start, old, new in sorted(changes):
        pieces += [source.text[done:start], new]
        done = start + len(old)
    return "".join(pieces) + source.text[done:]


def in_scope(source: Source, sources: list[Source]) -> list[Source]:
    """The files whose names this one uses. A table's rows mean what they do in the files that expand it."""
    tables = {macro[0] for macro in source.macros if macro.parameters() == ["FIELD"]}
    users = [other for other in sources if tables and any(token.text in tables for token in other.runs[0].tokens)]
    return [seen for user in (*users, source) for seen in user.sees]


def rename(sources: list[Source], foreign: set[str]) -> list[str]:
    """The new text of each. `foreign` are the names that headers from elsewhere know them by, which must stay."""
    names = new_names(sources, foreign)
    visible = [{old: new for seen in in_scope(s, sources) for old, new in names[seen].items()} for s in sources]
    return list(map(respelled, sources, visible))
