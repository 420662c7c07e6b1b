"""Prints what a C compiler makes of the public headers, for AbiTests.cs. Usage: describe_abi.py INCLUDE_FOLDER CC...

One fact a line, with tabs between the columns:

    struct    NAME    SIZE
    field     STRUCT  NAME  TYPE  OFFSET
    constant  ENUM    NAME  VALUE          (ENUM is "macro" for a #define)
    function  NAME    RESULT  PARAMETER...

The preprocessor gives the names. A program made from them gives the numbers, and asserts that each type was read right.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

# These serve tools, not games. Everything in any other header must be bound.
NOT_BOUND = {"builder.h", "check.h", "prove.h", "simulate.h"}

EXPORTED = '__attribute__((visibility("default")))'
STRUCT = re.compile(r"typedef struct (\w+) \{(.*?)\}")
ENUM = re.compile(r"typedef enum (\w+) \{(.*?)\}")
FUNCTION = re.compile(re.escape(EXPORTED) + r" ([\w *]+?)(\w+)\(([^()]*)\);")
MACRO = re.compile(r"^#define (BF_\w+) \(?-?\d+\)?$", re.MULTILINE)
CALLBACK = re.compile(r".*\(\*(\w+)\)\(.*\)")
ARRAY = re.compile(r"(\w+) (\w+)(\[\d+\])")
VARIABLE = re.compile(r"(.*?) ?(\w+)")


def bound_text(preprocessed: str) -> str:
    lines, keep = [], False
    for line in preprocessed.splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            header = Path(marker[1])
            keep = header.parent.name == "bossfight" and header.name not in NOT_BOUND
        elif keep:
            lines.append(line)
    return "\n".join(lines)


def variable(declaration: str) -> tuple[str, str]:
    """The type and the name."""
    match = VARIABLE.fullmatch(declaration.strip())
    if not match:
        sys.exit(f"cannot read the declaration '{declaration}'")
    return match[1], match[2]


def fields(body: str) -> Iterator[tuple[str, str]]:
    for declaration in body.strip().split(";")[:-1]:
        if callback := CALLBACK.fullmatch(declaration):
            yield "callback", callback[1]
        elif array := ARRAY.fullmatch(declaration.strip()):
            yield array[1] + array[3], array[2]
        else:
            first, *others = declaration.split(",")
            c_type, name = variable(first)
            yield from ((c_type, each.strip()) for each in [name, *others])


def parameters(text: str) -> list[tuple[str, str]]:
    return [] if text == "void" else [variable(each) for each in text.split(",")]


def fact(*columns: str, number: str = "") -> str:
    text = r"\t".join(re.sub(r"\bconst\b| ", "", column) for column in columns)
    return rf'printf("{text}\t%lld\n", (long long){number});' if number else f'puts("{text}");'


def same_type(thing: str, c_type: str) -> str:
    return f'_Static_assert(__builtin_types_compatible_p(__typeof__({thing}), {c_type}), "misread");'


def statements(text: str) -> Iterator[str]:
    for name in MACRO.findall(text):
        yield fact("constant", "macro", name, number=name)
    code = " ".join(re.sub(r"(?m)^#.*", "", text).split())
    if len(FUNCTION.findall(code)) != code.count(EXPORTED):
        sys.exit("cannot read every function's declaration")
    for enum, body in ENUM.findall(code):
        yield f'_Static_assert(sizeof({enum}) == 4, "an enum is bound as an int");'
        yield from (fact("constant", enum, name, number=name) for name in re.findall(r"(?:^|,) ?(BF_\w+)", body))
    for struct, body in STRUCT.findall(code):
        yield fact("struct", struct, number=f"sizeof({struct})")
        for c_type, name in fields(body):
            yield fact("field", struct, name, c_type, number=f"offsetof({struct}, {name})")
            if c_type != "callback":
                yield same_type(f"(({struct} *)0)->{name}", c_type)
    for result, name, text in FUNCTION.findall(code):
        types = [c_type for c_type, _ in parameters(text)]
        yield fact("function", name, result, *types)
        yield same_type(name, f"{result}({', '.join(types) or 'void'})")


def main(include: Path, compiler: list[str]) -> None:
    # Every header, not only those that bossfight.h gathers.
    includes = "".join(f"#include <bossfight/{header.name}>\n" for header in sorted(include.glob("bossfight/*.h")))
    compile_c = [*compiler, f"-I{include}", "-x", "c", "-"]
    text = bound_text(subprocess.check_output([*compile_c, "-E", "-dD"], input=includes, text=True))
    source = "\n".join([includes, "#include <stdio.h>", "int main(void) {", *statements(text), "}"])
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "abi")
        subprocess.run([*compile_c, "-o", program], input=source, text=True, check=True)
        subprocess.run([program], check=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
