"""What C's names and types are called in TypeScript, and where WebAssembly keeps them."""

from __future__ import annotations

from dataclasses import dataclass

from layout import NOTICE, WIDTH, lines, sentence, wrapped
from read_headers import Api, Variable


@dataclass(frozen=True)
class Scalar:
    size: int
    type: str
    read: str  # with {} for the address


POINTER = Scalar(4, "number", "heap.getUint32({}, true)")
TEXT = Scalar(4, "string", "readText(heap.getUint32({}, true))")
FLAG = Scalar(4, "boolean", "heap.getInt32({}, true) !== 0")
SCALARS = {
    "float": Scalar(4, "number", "heap.getFloat32({}, true)"),
    "double": Scalar(8, "number", "heap.getFloat64({}, true)"),
    "int32_t": Scalar(4, "number", "heap.getInt32({}, true)"),
    "uint32_t": POINTER,
    "int64_t": Scalar(8, "number", "Number(heap.getBigInt64({}, true))"),
    "uint64_t": Scalar(8, "bigint", "heap.getBigUint64({}, true)"),
    "bf_actor": Scalar(4, "ActorId", POINTER.read),
    "bf_name": Scalar(4, "string", "words.text(heap.getUint32({}, true))"),
}

# Most of these would clash with a browser's own names.
RENAMED = {
    "bf_animation": "ActorAnimation",
    "bf_error": "ErrorCode",
    "bf_input": "Controls",
    "bf_location": "SourceLocation",
    "bf_result": "FightResult",
    "bf_value": "NamedValue",
}


def pascal(name: str) -> str:
    return "".join(word.title() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def type_name(name: str) -> str:
    return RENAMED.get(name) or pascal(name.removeprefix("bf_"))


def upper(name: str) -> str:
    return name.removeprefix("bf_").upper()


def scalar(api: Api, field: Variable) -> Scalar | None:
    """None for a struct."""
    if field.is_pointer:
        return TEXT if field.type == "const char *" else POINTER
    if field.is_flag:
        return FLAG
    if field.type in api.enums:
        return Scalar(4, type_name(field.type), f"{upper(field.type)}_WORDS[heap.getInt32({{}}, true)]!")
    return SCALARS.get(field.type)


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int]


def layout_of(api: Api, name: str) -> Layout:
    """As wasm32 has it. sizes.inc holds the compiler to the same."""
    end, widest, offsets = 0, 1, {}
    for field in api.structs[name]:
        plain = scalar(api, field)
        inner = Layout(plain.size, plain.size, {}) if plain else layout_of(api, field.type)
        offsets[field.name] = end + -end % inner.alignment
        end = offsets[field.name] + inner.size * max(field.length, 1)
        widest = max(widest, inner.alignment)
    return Layout(end + -end % widest, widest, offsets)


def shown_fields(api: Api, name: str) -> list[Variable]:
    return [field for field in api.structs[name] if field.name != "reserved"]


def has_words(api: Api, name: str) -> bool:
    return any(field.type == "bf_name" or has_words(api, field.type) for field in api.structs.get(name, []))


def field_type(api: Api, field: Variable) -> str:
    plain = scalar(api, field)
    return plain.type if plain else type_name(field.type)


def field_value(api: Api, field: Variable, address: str) -> str:
    if plain := scalar(api, field):
        return plain.read.format(address)
    return f"read{type_name(field.type)}({address}{', words' * has_words(api, field.type)})"


def doc(comment: str, indent: str = "") -> list[str]:
    if not comment:
        return []
    text = sentence(comment)
    one_line = f"{indent}/** {text} */"
    return [one_line] if len(one_line) <= WIDTH else [f"{indent}/**", *wrapped(text, f"{indent} * "), f"{indent} */"]


def source_file(parts: list[list[str]]) -> str:
    return lines([f"// {NOTICE}", *(line for part in parts for line in ["", *part])])
