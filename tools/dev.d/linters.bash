# The formatters and analysers.

# lint_with TITLE TOOL FUNCTION, where TOOL is empty if it could not be had.
lint_with() {
    if [[ -n $2 ]]; then
        check "$1" "$3" "$2"
    elif [[ ${CI:-} == true ]]; then
        check "$1, which is not installed" false
    else
        notes+=("skipped: $1, which is not installed")
        printf 'skipped %s\n' "$1"
    fi
}

# with_sources PATTERN COMMAND... runs the command on every file of the project with such a name.
with_sources() {
    local pattern=$1
    shift
    find . \( -path './build*' -o -path ./subprojects -o -name '.?*' -o -name node_modules -o -path "./${builds#"$root"/}" \) -prune \
        -o -type f -name "$pattern" -exec "$@" {} +
}

run_clang_format() {
    with_sources '*.[ch]' "$1" --dry-run --Werror
}

run_clang_tidy() {
    python3 tools/tidy.py "$1" "$builds/sanitized"
}

# Its static analyser takes most of the time.
run_quick_clang_tidy() {
    python3 tools/tidy.py "$1" "$builds/sanitized" '--checks=-clang-analyzer-*'
}

run_shellcheck() {
    "$1" --external-sources --check-sourced tools/dev tools/cross/bin/* .ci/run && with_sources '*.sh' "$1"
}

run_ruff() {
    quietly with_sources '*.py' "$1" check --no-cache && quietly with_sources '*.py' "$1" format --no-cache --check
}

run_mypy() {
    quietly "$1" --cache-dir "$builds/mypy" &&
        quietly "$1" --cache-dir "$builds/mypy-bench" --strict tests/bench/*.py &&
        quietly "$1" --cache-dir "$builds/mypy-portable" --strict tests/portable/*.py &&
        quietly "$1" --cache-dir "$builds/mypy-abi" --strict tests/compatibility/abi.py &&
        quietly "$1" --cache-dir "$builds/mypy-fuzz" --strict tests/fuzz/*.py
}

run_gdlint() {
    quietly with_sources '*.gd' "$1"
}

run_csharp_analysers() {
    quietly "$1" build bindings/unity/Tests/Lint.csproj -p:Lint=true --disable-build-servers -verbosity:quiet \
        --artifacts-path "$builds/csharp"
}

run_quick_linters() {
    try_packages "${lint_packages[@]}"
    lint_with "clang-format $llvm_version" "$(llvm_tool clang-format)" run_clang_format
    lint_with shellcheck "$(command -v shellcheck)" run_shellcheck
    lint_with ruff "$(ruff_tool)" run_ruff
    lint_with mypy "$(command -v mypy)" run_mypy
    # Neither Debian nor conda-forge packages it, so it cannot be required.
    CI=false lint_with gdlint "$(command -v gdlint)" run_gdlint
}

run_linters() {
    run_quick_linters
    lint_with "C# analysers" "$(dotnet_tool)" run_csharp_analysers
    lint_with "clang-tidy $llvm_version" "$(llvm_tool clang-tidy)" run_clang_tidy
}
