#!/usr/bin/env python3
"""Writes a man page from a program's --help. Usage: make_page.py OUTPUT PROGRAM TEMPLATE"""

import re
import subprocess
import sys
from pathlib import Path
from string import Template

ROW = re.compile(r"^  (\S.*?)  +(\S.*)$", re.MULTILINE)
EVERYWHERE = ("-h, --help", "--version")


def ask(program: str, *arguments: str) -> str:
    return subprocess.run([program, *arguments], stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace('"', r"\(dq")
    return r"\&" + re.sub(r"(?<![a-z])'|'(?![a-z])", r"\\(aq", escaped)


def typeset(usage: str) -> str:
    """What is typed as it stands is bold, and what stands for something else is in italics."""
    return re.sub(
        r"[A-Z]+(?:x[A-Z])?|[-a-z]+|.",
        lambda word: (r"\fI{}\fR" if word[0][0].isupper() else r"\fB{}\fR" if len(word[0]) > 1 else "{}").format(
            word[0].replace("-", r"\-")
        ),
        usage,
    )


def synopsis(help_text: str) -> str:
    return typeset(help_text.splitlines()[0].removeprefix("usage: "))


def purpose(help_text: str) -> str:
    return help_text.splitlines()[2]


def options(help_text: str) -> list[str]:
    rows = ROW.findall(help_text.partition("\noptions:\n")[2])
    return [f".TP\n{typeset(name)}\n{roff(meaning)}" for name, meaning in rows if name not in EVERYWHERE]


def commands(program: str, overview: str) -> list[str]:
    sections = []
    for name in re.findall(r"^  ([a-z]+) ", overview, re.MULTILINE):
        text = ask(program, name, "--help")
        sections += [f".SS {name}", synopsis(text), ".PP", roff(purpose(text)), *options(text)]
    return sections


def main(output: str, program: str, template: str) -> None:
    text = ask(program, "--help")
    name, version = ask(program, "--version").split()
    brief = re.split(r"[,;.]", purpose(text))[0]
    page = Template(Path(template).read_text(encoding="ascii")).substitute(
        title=name.upper(),
        name=roff(name),
        version=version,
        brief=roff(brief[0].lower() + brief[1:]),
        synopsis=synopsis(text),
        purpose=roff(purpose(text)),
        options="\n".join(options(text)),
        commands="\n".join(commands(program, text)),
    )
    Path(output).write_text(page, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
