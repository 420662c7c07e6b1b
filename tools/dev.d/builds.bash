# The build folders, and how each is configured.

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return 0
    printf '%s\n' "$output" >&2
    return 1
}

# configure NAME MESON_OPTIONS...
configure() {
    local folder=$builds/$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        say "configuring and building in $folder"
        quietly meson setup "$folder" "$root" "$@"
    elif [[ $builds/installed -nt $folder/build.ninja ]]; then
        quietly meson setup --reconfigure "$folder" "$root" "$@"
    fi
}

# build_in NAME MESON_OPTIONS...
build_in() {
    configure "$@" && quietly ninja -C "$builds/$1" -k 0
}

# Builds only these targets, as the library ships. Tests and benchmarks are there to be named.
build_optimised() {
    configure optimised -Dbench=true && quietly ninja -C "$builds/optimised" "$@"
}

build_release() {
    require_packages "${build_packages[@]}"
    build_in release -Dtests=disabled && give_player release
}

# The optimiser finds warnings of its own, which a build with sanitizers does not show.
build_strict() {
    build_in strict -Dtests=disabled -Dwerror=true
}

# No sanitizer here sees a read of an unset local, so the pattern makes one go wrong on every run.
build_sanitized() {
    build_in sanitized -Dtests=enabled -Dassertions=true -Dwerror=true -Doptimization=1 -Db_sanitize=address,undefined -Db_lundef=false \
        -Dc_args='-fsanitize=float-cast-overflow -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern'
}
