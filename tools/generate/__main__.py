"""Writes every generated file, from the event table and the public headers. `tools/dev generate` runs it."""

import argparse
import configparser
import json
import subprocess
import sys
from pathlib import Path

import write_c
import write_csharp_events
import write_csharp_interop
import write_godot
import write_js
import write_js_events
import write_records
import write_reference
import write_scenarios
import write_version
from layout import with_region
from read_events import read_events
from read_headers import read_api

CSHARP = "bindings/csharp/Bossfight/Generated"
JS = "bindings/js"
FIELDS = "lib/sim/state/fields.h"


def generated_files(root: Path) -> dict[str, str]:
    def region(path: str, content: str) -> dict[str, str]:
        return {path: with_region((root / path).read_text("utf-8"), content)}

    headers = {path.name: path.read_text("utf-8") for path in root.glob("include/bossfight/*.h")}
    events = read_events((root / "lib/model/events.ini").read_text("utf-8"), read_api(headers).structs["bf_event"])
    # The table writes a part of this header, and everything else must see the new text.
    headers["events.h"] = with_region(headers["events.h"], write_c.enum_body(events))
    api, js_api = read_api(headers), write_js.read_js_api(headers)
    return {
        "include/bossfight/events.h": headers["events.h"],
        "lib/base/event_facts.h": write_c.library_facts(api, events),
        "tests/event_facts.h": write_c.test_facts(api, events),
        "apps/cli/event_keys.inc": write_c.json_writers(events),
        "apps/cli/test/event_fields.inc": write_scenarios.command_table(events),
        "lib/compile/event_field_keys.inc": write_scenarios.format_keys(events),
        "bindings/godot/src/signals.inc": write_godot.source(api, events),
        f"{CSHARP}/Native.cs": write_csharp_interop.native(api),
        f"{CSHARP}/Enums.cs": write_csharp_interop.enums(api, events),
        f"{CSHARP}/Structs.cs": write_csharp_interop.structs(api),
        f"{CSHARP}/Events.cs": write_csharp_events.source(api, events),
        f"{JS}/native/exports.txt": write_js.export_list(js_api),
        f"{JS}/native/sizes.inc": write_js.size_checks(js_api),
        f"{JS}/src/generated/exports.ts": write_js.exports(js_api),
        f"{JS}/src/generated/types.ts": write_js.types(js_api),
        f"{JS}/src/generated/structs.ts": write_js.structs(js_api),
        f"{JS}/src/generated/event-types.ts": write_js_events.types(js_api, events),
        f"{JS}/src/generated/event-readers.ts": write_js_events.readers(js_api, events),
        **region("docs/bytes.md", write_records.records_table((root / FIELDS).read_text("utf-8"))),
        **region("docs/events.md", write_c.fields_table(events)),
        **region("docs/godot.md", write_godot.signals_table(events)),
        **write_version.stamped(root, headers["base.h"]),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    parser.add_argument("--bossfight", help="the built command; with it, docs/reference.md is written from its schema")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2], help="the checkout")
    options = parser.parse_args()
    try:
        files = generated_files(options.root)
    except (ValueError, configparser.Error) as error:
        sys.exit(f"tools/generate: {error}")
    if options.bossfight:
        schema = json.loads(subprocess.check_output([options.bossfight, "schema"]))
        files["docs/reference.md"] = write_reference.page(schema)
    stale = 0
    for name, text in files.items():
        path = options.root / name
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if options.check:
            stale += 1
            print(f"{name} is out of date: run tools/dev generate", file=sys.stderr)
        else:
            path.write_bytes(text.encode())
            print(f"wrote {name}")
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
