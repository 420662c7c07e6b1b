"""The C API in C#: its imports, enums and structs."""

from collections.abc import Iterator

from csharp_names import block, is_raw, pascal, source_file, summary, type_name
from read_events import Event
from read_headers import Api, Variable

# The structs that a game fills in. The fields of any other public struct are read-only.
WRITABLE = {"bf_axes", "bf_input", "bf_shape", "bf_value", "bf_vec3"}
FLAG_SETS = {"bf_host_part"}
CONSTANTS = {"BF_TO_HOST": "ToHost", "BF_TO_FIGHT": "ToFight"}

# Where the rules below do not give what the binding needs: the type of a parameter, or how a field is declared.
PARAMETERS = {
    "bf_actor_pose_hurtbox.area": "Shape*",
    "bf_actor_set_host.parts": "HostParts",
    "bf_check.encounters": "IntPtr*",
    "bf_client_packet.bytes": "byte*",
    "bf_diagnostics_free.diagnostics": "ref RawDiagnostics",
    "bf_fight_reset.options": "RawFightOptions*",
    "bf_server_packet.bytes": "byte*",
}
FIELDS = {
    "bf_actor_info.host": "public readonly HostParts Host",
    "bf_axes.size": "private readonly uint size",
    "bf_event.count": "internal int Count",
    "bf_event.first": "internal int First",
}

LIBRARY_NAME = """\
#if BOSSFIGHT_STATIC || ((UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR)
internal const string File = "__Internal";
#else
internal const string File = "bossfight";
#endif"""


def value_type(api: Api, value: Variable) -> str:
    """The type of a field or a result."""
    if not value.is_pointer:
        return type_name(api, value.base)
    return type_name(api, value.base) + "*" if value.base in api.structs else "IntPtr"


def parameter_type(api: Api, function: str, parameter: Variable) -> str:
    name = type_name(api, parameter.base)
    if special := PARAMETERS.get(f"{function}.{parameter.name}"):
        return special
    if (
        not parameter.is_pointer
        or parameter.type.count("*") > 1
        or parameter.base in ("bf_allocator", "bf_observation")
    ):
        return value_type(api, parameter)
    if parameter.base in api.handles:
        return "IntPtr" if function.endswith("_free") else "NativeHandle"
    if parameter.base in ("char", "void", "uint8_t"):
        return "[Out] byte[]" if not parameter.is_const else "byte[]" if parameter.base == "char" else "byte*"
    if parameter.name == "items":
        return f"{name}[]" if parameter.is_const else f"{name}*"
    return f"ref {name}" if parameter.is_const else f"out {name}"


def listed(types: dict[str, str]) -> str:
    return ", ".join(f"{kind} {name}" for name, kind in types.items())


def pinning_overload(function: str, result: str, types: dict[str, str]) -> list[str]:
    """Mono copies an [Out] array item by item, which takes many times as long as the call."""
    pointer = types["@items"]
    passed = {name: f"{kind[:4]}{name}" if kind[:4] in ("ref ", "out ") else name for name, kind in types.items()}
    arguments = ", ".join((passed | {"@items": "pinned"}).values())
    return [
        f"internal static {result} {function}({listed(types | {'@items': f'{pointer[:-1]}[]'})})",
        "{",
        f"    fixed ({pointer} pinned = @items)",
        f"        return {function}({arguments});",
        "}",
    ]


def native(api: Api) -> str:
    body = [*LIBRARY_NAME.splitlines(), ""]
    for name, value in api.macros.items():
        body += [f'[Mirrors("{name}")]', f"internal const int {name} = {value};"]
    for function, parameters in api.functions.items():
        # The @ lets a parameter have the name of a keyword.
        types = {f"@{each.name}": parameter_type(api, function.name, each) for each in parameters}
        result = value_type(api, function)
        body += ["", "[DllImport(File, CallingConvention = CallingConvention.Cdecl)]"]
        body += [f"internal static extern {result} {function.name}({listed(types)});"]
        if types.get("@items", "").endswith("*") and types["@items"] != "byte*":
            body += ["", *pinning_overload(function.name, result, types)]
    comment = summary("The C functions and macros, by their own names. A byte[] of text is UTF-8 that ends in a zero")
    return source_file([block([*comment, "internal static unsafe class Native"], body)])


def opening(api: Api, name: str, *declaration: str) -> list[str]:
    return [*summary(api.comments[name]), f'[Mirrors("{name}")]', *declaration]


def enums(api: Api, events: list[Event]) -> str:
    types = [block(opening(api, name, f"public enum {type_name(api, name)} : uint"), ["None,"]) for name in api.ids]
    comments = {event.constant: event.when for event in events}
    for name, constants in api.enums.items():
        declaration, body = [f"public enum {type_name(api, name)}"], []
        if name in FLAG_SETS:
            declaration, body = ["[Flags]", f"{declaration[0]} : uint"], ["None = 0,"]
        for c in constants:
            body += [*summary(comments.get(c.name, c.comment)), f"{CONSTANTS.get(c.name, pascal(c.word))} = {c.value},"]
        types.append(block(opening(api, name, *declaration), body))
    return source_file(types)


def array_type(api: Api, field: Variable) -> str:
    return f"{type_name(api, field.base).title()}Array{field.length}"


def field_lines(api: Api, struct: str, field: Variable) -> Iterator[str]:
    raw = is_raw(api, struct)
    access = "" if raw or struct in WRITABLE else "readonly "
    if field.name == "reserved":
        yield f"private readonly {array_type(api, field)} reserved;"
    elif field.length:
        raise ValueError(f"{struct}.{field.name}: the only array that C# can bind is `reserved`")
    elif field.is_flag and not raw:
        yield f"private {access}int {field.name};"
        yield from summary(field.comment)
        accessors = f"=> {field.name} != 0;"
        accessors = accessors if access else f"{{ get {accessors} set => {field.name} = value ? 1 : 0; }}"
        yield f"public bool {pascal(field.name)} {accessors}"
    else:
        yield from summary(field.comment)
        usual = f"public {access}{value_type(api, field)} {pascal(field.name)}"
        yield FIELDS.get(f"{struct}.{field.name}", usual) + ";"


def structs(api: Api) -> str:
    types = []
    for name, fields in api.structs.items():
        body = [line for field in fields for line in field_lines(api, name, field)]
        # An event list renumbers the `first` of its events.
        kind = "public partial" if name in (*WRITABLE, "bf_event") else "public readonly partial"
        kind = "internal unsafe" if is_raw(api, name) else kind
        types.append(block(opening(api, name, f"{kind} struct {type_name(api, name)}"), body))
    # A read-only struct cannot have a fixed buffer.
    arrays = {array_type(api, field): field for fields in api.structs.values() for field in fields if field.length}
    for name, field in sorted(arrays.items()):
        items = ", ".join(f"item{index}" for index in range(field.length))
        types.append(
            block([f"internal readonly struct {name}"], [f"private readonly {value_type(api, field)} {items};"])
        )
    return source_file(types)
