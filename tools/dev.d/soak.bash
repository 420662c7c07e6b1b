# The tests that are too long for any suite, and how much of the library the suite reaches.

dev_soak() {
    local month=$((30 * 24 * 60 * 60 * 60))
    prepare_checks
    build_optimised tests/soak/test_soak tests/soak/test_month
    FAULT_SAMPLES=0 run_suite sanitized --no-rebuild --suite faults --timeout-multiplier 0
    check "100 million ticks" env SOAK_TICKS=100000000 "$builds/optimised/tests/soak/test_soak"
    check "a month" env ONI_TICKS=$month MILL_TICKS=$month "$builds/optimised/tests/soak/test_month"
    print_totals
}

# A test that fails is reported, and what it ran still counts.
dev_coverage() {
    local folder=$builds/coverage
    cd "$root"
    require_packages "${build_packages[@]}" "${test_packages[@]}"
    configure coverage -Dtests=enabled -Doptimization=g -Db_coverage=true
    find "$folder" -name '*.gcda' -delete
    run_suite coverage --no-suite slow --no-suite bindings
    python3 tools/coverage.py "$folder"
    say "the lines that were not run are listed in $folder/uncovered.txt"
    print_totals
}
