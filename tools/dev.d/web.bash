# The JavaScript package and the workbench.

js=$root/bindings/js
workbench=$root/apps/web
export BOSSFIGHT_WEB_DIR=$builds/web

# npm_in FOLDER ARGUMENTS...
npm_in() (
    cd "$1" && npm --no-audit --no-fund --no-update-notifier "${@:2}"
)

# install_modules FOLDER
install_modules() {
    [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || return 0
    say "installing the npm packages of ${1#"$root"/}"
    quietly npm_in "$1" ci
}

build_binding() {
    python3 -B "$root/tools/packaging/javascript.py" "$builds/packages" &&
        install_modules "$js" && quietly npm_in "$js" run build
}

build_workbench() {
    install_modules "$workbench" && quietly npm_in "$workbench" run build && give_player release
}

# give_player BUILD lets that build's command export, once the workbench is built.
give_player() {
    [[ ! -f $builds/web/player.html || ! -d $builds/$1/apps/cli ]] || cp "$builds/web/player.html" "$builds/$1/apps/cli/"
}

# with_command COMMAND... runs it with a native bossfight to compare with, and the replays that run_portable has left.
with_command() {
    build_optimised apps/cli/bossfight && give_player optimised &&
        BOSSFIGHT=$builds/optimised/apps/cli/bossfight PINNED_FIGHTS=$builds/portable/reference "$@"
}

check_emscripten() {
    local build=$builds/packages/work/javascript/build program=tests/portable/portable.js
    quietly ninja -C "$build" "$program" && run_portable everywhere --only emscripten --built "$build/$program"
}

check_workbench_sources() {
    quietly npm_in "$workbench" run check && quietly npm_in "$workbench" run lint
}

# In a subshell, so that the other checks keep the system's Node. One build of the library serves them all.
with_web_tools() (
    use_emscripten && use_node && "$@"
)

run_web_checks() {
    check "the JavaScript package builds" with_web_tools build_binding
    check "the same result under Emscripten" with_web_tools check_emscripten
    check "ESLint and Prettier on the JavaScript package" with_web_tools quietly npm_in "$js" run lint
    check "the JavaScript package, also as npm installs it" with_web_tools with_command quietly npm_in "$js" test
    check "the workbench builds" with_web_tools build_workbench
    check "tsc, ESLint and Prettier on the workbench" with_web_tools check_workbench_sources
    check "the workbench, in Chromium" with_web_tools with_command quietly npm_in "$workbench" test
}
