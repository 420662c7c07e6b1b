# The system's packages that are needed: finding them, and installing what is missing with apt.

# Each release formats and warns a little differently, so one release is the judge.
llvm_version=14

build_packages=(gcc libc6-dev meson ninja-build pkg-config python3 libyaml-dev libstb-dev libncurses-dev
    libexpat1-dev libjansson-dev zlib1g-dev)
test_packages=(check libcmocka-dev python3-pyte python3-jsonschema python3-yaml libenet-dev locales
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libfontconfig-dev fonts-dejavu-core)
bench_packages=(time valgrind lua5.4 luajit libbulletml-dev g++)
# These are large, so only --all installs them. The tests that need one are skipped without it.
screen_packages=(xvfb xdotool chromium mandoc)
cross_packages=(
    "clang-$llvm_version" "lld-$llvm_version" "llvm-$llvm_version" "libclang-rt-$llvm_version-dev-wasm32" wasi-libc nodejs
    gcc-i686-linux-gnu libc6-dev-i386-cross gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    gcc-s390x-linux-gnu libc6-dev-s390x-cross qemu-user gcc-mingw-w64-x86-64-win32 wine64
)
fuzz_packages=("clang-$llvm_version" "llvm-$llvm_version" "libclang-rt-$llvm_version-dev")
managed_packages=(mono-mcs mono-runtime)
pattern_packages=(rrootage-data noiz2sa-data parsec47-data tumiki-fighters-data torus-trooper-data)
# These fetch and build libyaml, expat, Jansson and zlib for WebAssembly.
web_packages=(cmake dpkg-dev bzip2 xz-utils)
long_packages=("${screen_packages[@]}" "${bench_packages[@]}" "${cross_packages[@]}" "${fuzz_packages[@]}" "${managed_packages[@]}" "${pattern_packages[@]}" "${web_packages[@]}" git abigail-tools)
packaging_packages=(
    "llvm-$llvm_version" "${web_packages[@]}" g++ gcc-aarch64-linux-gnu libc6-dev-arm64-cross g++-mingw-w64-x86-64-win32
    libz-mingw-w64-dev libsdl2-dev fonts-dejavu-core
)
lint_packages=("clang-format-$llvm_version" "clang-tidy-$llvm_version" shellcheck mypy)

# Prints the command for an LLVM tool of the right release.
llvm_tool() {
    command -v "$1-$llvm_version" || { [[ $("$1" --version 2>&1) == *"version $llvm_version."* ]] && command -v "$1"; }
}

# Looks for the thing rather than the package, so that a copy from anywhere else counts.
is_present() {
    local compiler
    read -ra compiler <<<"${CC:-cc}" # perhaps behind a launcher, such as ccache
    case $1 in
    gcc) "${compiler[@]}" --version ;;
    libc6-dev) "${compiler[@]}" -E - <<<'#include <stdio.h>' ;;
    ninja-build) have ninja ;;
    libyaml-dev) pkg-config --exists yaml-0.1 ;;
    libstb-dev) pkg-config --exists stb ;;
    libncurses-dev) pkg-config --exists ncursesw ;;
    libexpat1-dev) pkg-config --exists expat ;;
    libjansson-dev) pkg-config --exists jansson ;;
    zlib1g-dev) pkg-config --exists zlib ;;
    check) pkg-config --exists check ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    libsdl2-dev) pkg-config --exists sdl2 ;;
    libsdl2-image-dev) pkg-config --exists SDL2_image ;;
    libsdl2-ttf-dev) pkg-config --exists SDL2_ttf ;;
    libfontconfig-dev) pkg-config --exists fontconfig ;;
    fonts-dejavu-core) fc-list -q 'DejaVu Sans' || [[ -d /usr/share/fonts/truetype/dejavu ]] ;;
    libenet-dev) pkg-config --exists libenet ;;
    xvfb) have Xvfb ;;
    time) [[ -x /usr/bin/time ]] ;;
    nodejs) have node ;;
    mono-mcs) have mcs ;;
    mono-runtime) have mono ;;
    python3) have "$python" ;;
    python3-*) "$python" -c "import ${1#python3-}" ;;
    clang-format-* | clang-tidy-*) llvm_tool "${1%-*}" ;;
    *) have "$1" || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed ]] ;;
    esac >/dev/null 2>&1
}

missing_among() {
    local package
    for package; do
        is_present "$package" || printf '%s ' "$package"
    done
}

is_root() {
    [[ $(id -u) == 0 ]]
}

can_use_apt() {
    have apt-get && { is_root || have sudo; }
}

apt_get() {
    local as_root=()
    is_root || as_root=(sudo)
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@" >/dev/null
}

lists_are_fresh=false

apt_install() {
    say "installing $* with apt-get"
    $lists_are_fresh || apt_get update || say "apt-get update failed; trying with the package lists as they are"
    lists_are_fresh=true
    # A build that is older than this mark may have looked in vain for one of them.
    apt_get install -y --no-install-recommends "$@" && mkdir -p "$builds" && touch "$builds/installed"
}

require_packages() {
    local missing
    read -ra missing <<<"$(missing_among "$@")"
    ((${#missing[@]} > 0)) || return 0
    # apt installs modules for the system's Python only.
    if [[ $python == "$system_python" || ${missing[*]} != *python3-* ]]; then
        can_use_apt && apt_install "${missing[@]}" && return 0
    fi
    say "please install these (the names are Debian's), then try again: ${missing[*]}"
    [[ ${missing[*]} != *python3-* ]] || say "or, for the modules: $python -m pip install jsonschema pyte PyYAML"
    exit 2
}

# A linter that cannot be had is reported when its turn comes.
try_packages() {
    local package
    can_use_apt || return 0
    for package in $(missing_among "$@"); do
        apt_install "$package" || true
    done
}
