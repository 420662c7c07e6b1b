"""Prints what a C compiler makes of the public headers, for AbiTests.cs. Usage: describe_abi.py INCLUDE_FOLDER CC...

One fact a line, with tabs between the columns:

    struct    NAME    SIZE
    field     STRUCT  NAME  TYPE  OFFSET
    constant  ENUM    NAME  VALUE          (ENUM is "macro" for a #define)
    function  NAME    RESULT  PARAMETER...

The generator's reader gives the names. A program made from them gives the numbers, and asserts that each type was read
right.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[3] / "tools/generate"))

from read_headers import Api, read_api


def fact(*columns: str, number: str = "") -> str:
    text = r"\t".join(re.sub(r"\bconst\b| ", "", column) for column in columns)
    return rf'printf("{text}\t%lld\n", (long long){number});' if number else f'puts("{text}");'


def same_type(thing: str, c_type: str) -> str:
    return f'_Static_assert(__builtin_types_compatible_p(__typeof__({thing}), {c_type}), "misread");'


def statements(api: Api) -> Iterator[str]:
    for name in api.macros:
        yield fact("constant", "macro", name, number=name)
    for enum, constants in api.enums.items():
        yield f'_Static_assert(sizeof({enum}) == 4, "an enum is bound as an int");'
        yield from (fact("constant", enum, each.name, number=each.name) for each in constants)
        # -Wswitch finds a constant that the reader missed.
        yield f"switch (({enum})0) {{ {' '.join(f'case {each.name}:' for each in constants)} break; }}"
    for struct, fields in api.structs.items():
        yield fact("struct", struct, number=f"sizeof({struct})")
        for field in fields:
            c_type = field.type + (f"[{field.length}]" if field.length else "")
            yield fact("field", struct, field.name, c_type, number=f"offsetof({struct}, {field.name})")
            if c_type != "callback":
                yield same_type(f"(({struct} *)0)->{field.name}", c_type)
    for function, parameters in api.functions.items():
        types = [each.type for each in parameters]
        yield fact("function", function.name, function.type, *types)
        yield same_type(function.name, f"{function.type}({', '.join(types) or 'void'})")


def main(include: Path, compiler: list[str]) -> None:
    # Every header, not only those that bossfight.h gathers.
    headers = {header.name: header.read_text("utf-8") for header in sorted(include.glob("bossfight/*.h"))}
    includes = [f"#include <bossfight/{name}>" for name in headers]
    source = "\n".join([*includes, "#include <stdio.h>", "int main(void) {", *statements(read_api(headers)), "}"])
    compile_c = [*compiler, f"-I{include}", "-Werror=switch", "-x", "c", "-"]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "abi")
        subprocess.run([*compile_c, "-o", program], input=source, text=True, check=True)
        subprocess.run([program], check=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
