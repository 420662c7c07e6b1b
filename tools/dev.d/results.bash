# Running checks and suites, and adding up their results.

passed=0
failed=0
notes=()

# check TITLE COMMAND...
check() {
    local title=$1 started=$SECONDS
    shift
    if "$@"; then
        passed=$((passed + 1))
        printf 'ok      %s (%d s)\n' "$title" $((SECONDS - started))
    else
        failed=$((failed + 1))
        notes+=("failed: $title")
        printf 'FAILED  %s\n' "$title"
    fi
}

# run_suite BUILD MESON_TEST_OPTIONS...
run_suite() {
    local log=$builds/$1/meson-logs/testlog.json status=0 cases_passed=0 cases_failed=0
    rm -f "$log"
    CK_TIMEOUT_MULTIPLIER=10 UBSAN_OPTIONS=print_stacktrace=1 \
        meson test -C "$builds/$1" --print-errorlogs --timeout-multiplier 4 "${@:2}" || status=$?
    [[ -f $log ]] && read -r cases_passed cases_failed < <(python3 tools/tally.py "$log") || status=1
    passed=$((passed + cases_passed))
    failed=$((failed + cases_failed))
    if ((status != 0)); then
        ((cases_failed > 0)) || failed=$((failed + 1))
        notes+=("failed: the tests of the $1 build")
    fi
}

print_totals() {
    echo
    ((${#notes[@]} == 0)) || printf '%s\n' "${notes[@]}"
    echo "$passed passed, $failed failed"
    ((failed == 0))
}
