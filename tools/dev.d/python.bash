# The one Python that the script, the builds and the tests all use.

python_modules=(jsonschema pyte yaml)
# The one that apt installs modules for.
system_python=${SYSTEM_PYTHON:-/usr/bin/python3}

has_modules() {
    local IFS=,
    "$1" -c "import ${python_modules[*]}" >/dev/null 2>&1
}

# Prints $PYTHON; or the first Python that has every module; or else the one that the modules can be installed for.
choose_python() {
    if [[ -n ${PYTHON:-} ]]; then
        echo "$PYTHON"
    elif has_modules python3; then
        echo python3
    elif has_modules "$system_python" || can_use_apt || ! have python3; then
        echo "$system_python"
    else
        echo python3
    fi
}

# Puts a python3 that runs the chosen one first on PATH, where Meson, the tests and every script look for it.
use_one_python() {
    local wrapper=$builds/bin/python3 text
    python=$(choose_python)
    # Look through a shim, such as pyenv's: what that runs depends on the current folder and on PATH.
    if text=$("$python" -c 'import sys; print(sys.executable)' 2>/dev/null); then
        python=$text
    elif [[ $python != "$system_python" ]]; then
        say "cannot run $python; set PYTHON to a Python 3 that works"
        exit 2
    fi
    # A link would not do: a virtual environment is found by the path that its Python was started with.
    text="#!/bin/sh"$'\n'"exec '${python//\'/\'\\\'\'}' \"\$@\""
    if [[ ! -f $wrapper || $(<"$wrapper") != "$text" ]]; then
        mkdir -p "$builds/bin"
        printf '%s\n' "$text" >"$wrapper"
        chmod +x "$wrapper"
        touch "$builds/installed"
    fi
    PATH=$builds/bin:$PATH
}
