# What only 'test --all' runs. Each check is a function here and a line in run_long_checks.

check_counts() {
    build_optimised tests/bench/bench && python3 tests/bench/run.py "$builds/optimised" --counts
}

# run_portable ACTION [OPTIONS]
run_portable() {
    local programs=(apps/cli/bossfight tests/portable/portable)
    build_optimised "${programs[@]}" &&
        python3 "$root/tests/portable/run.py" "$1" "${programs[@]/#/$builds/optimised/}" --work "$builds/portable" "${@:2}"
}

# run_abi ACTION
run_abi() {
    configure optimised -Dbench=true && quietly meson compile -C "$builds/optimised" bossfight:shared_library &&
        python3 "$root/tests/compatibility/abi.py" "$1" "$builds/optimised/lib/libbossfight.so"
}

# make_packages OPTIONS...
make_packages() {
    python3 -B "$root/tools/packaging/make_packages.py" "$builds/packages" "$@"
}

make_all_packages() {
    make_packages --player "$builds/web/player.html" &&
        with_web_tools npm_in "$js" pack --silent --pack-destination "$builds/packages"
}

check_packages() {
    quietly make_packages --quick --only one-file --only linux --only windows &&
        quietly python3 -B tests/install/test_packages.py "$builds/packages" &&
        PYTHONPATH=bindings/csharp/Tests quietly python3 -B bindings/unity/Tests/run_unity.py "$builds"/packages/*-unity-*.tgz
}

# check_on_windows TEST...
check_on_windows() {
    build_optimised apps/cli/bossfight &&
        BOSSFIGHT=$builds/optimised/apps/cli/bossfight PACKAGES=$builds/packages PYTHONPATH=tests/terminal \
            quietly "$python" -B tests/install/test_windows.py "$@"
}

# run_fuzzers OPTIONS...
run_fuzzers() {
    python3 "$root/tests/fuzz/run.py" "$builds/fuzz" "$@"
}

run_long_checks() {
    check "instruction counts" check_counts
    check "the released ABI, with abidiff" run_abi check
    run_suite optimised --suite slow
    # Mono and .NET cannot load a library that was built with sanitizers.
    DOTNET=$(dotnet_tool || true) run_suite optimised --suite bindings
    check "the engine packages, and Unity's from its archive" check_packages
    check "the command for Windows, under Wine" check_on_windows Command Console
    check "a short seeded run of each fuzz target" run_fuzzers --runs 400
    check "the same result on every target" run_portable everywhere
    run_web_checks
}

# What only 'cross' runs.
run_cross_checks() {
    check "every package" quietly make_all_packages
    check "the engine packages" quietly python3 -B tests/install/test_packages.py "$builds/packages"
    check "the other systems' files, and Linux on a bare root" \
        quietly python3 -B tests/install/test_systems.py "$builds/packages"
    check "every program for Windows, under Wine" check_on_windows
    check "MSVC's dialect, with clang-cl" quietly python3 -B tests/portable/msvc_dialect.py "$builds/packages/work"
    check "the workflow, with actionlint" actionlint "$root/.github/workflows/build.yml"
}
