# What the machine needs: finding it, and installing what is missing.

# Each release of these formats and warns a little differently, so one release is the judge.
llvm_version=14
ruff_version=0.9
# Later ones cannot build for .NET Standard 2.1 without a package source.
dotnet_version=8
emscripten_version=4.0
zig_version=0.15
node_version=22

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
    case $1 in
    gcc) have "${CC:-cc}" ;;
    libc6-dev) "${CC:-cc}" -E - <<<'#include <stdio.h>' ;;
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

# Prints the command for ruff, which Debian 12 does not package.
ruff_tool() {
    local own=$builds/ruff-$ruff_version
    if [[ ! -x $own/bin/ruff ]] && have micromamba; then
        say "installing ruff $ruff_version from conda-forge into $own"
        micromamba create --quiet --yes --prefix "$own" --channel conda-forge "ruff=$ruff_version" >&2 || true
    fi
    command -v "$own/bin/ruff" || command -v ruff
}

# use_conda COMMAND FOLDER PACKAGE... puts these packages of conda-forge on PATH, unless the command is there already.
use_conda() {
    local own=$builds/$2
    if [[ ! -x $own/bin/$1 ]] && ! have "$1"; then
        have micromamba || { say "please install $1, or micromamba to fetch it" && return 1; }
        say "installing ${*:3} from conda-forge into $own"
        micromamba create --quiet --yes --prefix "$own" --channel conda-forge "${@:3}" >&2 || return 1
    fi
    [[ ! -x $own/bin/$1 ]] || PATH=$PATH:$own/bin
}

# Debian 12's is too old.
use_emscripten() {
    use_conda emcc "emscripten-$emscripten_version" "emscripten=$emscripten_version"
}

# Vite and ESLint need 20.19 or 22.13. Debian 12 has 18, so conda-forge's goes before that one on PATH.
use_node() {
    local own=$builds/node-$node_version
    local is_new='const [a, b] = process.versions.node.split(".").map(Number);
        process.exit((a === 20 && b >= 19) || (a === 22 && b >= 13) || a > 22 ? 0 : 1)'
    ! have npm || ! node -e "$is_new" || return 0
    if [[ ! -x $own/bin/npm ]]; then
        have micromamba || { say "please install Node.js $node_version with npm, or micromamba to fetch it" && return 1; }
        say "installing Node.js $node_version from conda-forge into $own"
        micromamba create --quiet --yes --prefix "$own" --channel conda-forge "nodejs=$node_version" >&2 || return 1
    fi
    PATH=$own/bin:$PATH
}

# Debian 12 has no zig, and a Meson that does not know its linker.
use_zig() {
    use_conda zig "zig-$zig_version" "zig=$zig_version" 'meson>=1.6' || return 1
    [[ ! -x $builds/zig-$zig_version/bin/meson ]] || export MESON_FOR_ZIG=$builds/zig-$zig_version/bin/meson
}

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 \
    DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

# Prints the command for a .NET SDK of the right release, if there is one.
dotnet_tool() {
    command -v "$builds/dotnet-$dotnet_version/lib/dotnet/dotnet" ||
        { [[ $(dotnet --version 2>&1) == "$dotnet_version".* ]] && command -v dotnet; }
}

# Debian does not package it either. It is large, so a plain 'test' does not ask for it.
try_dotnet() {
    local own=$builds/dotnet-$dotnet_version
    if ! dotnet_tool >/dev/null && have micromamba; then
        say "installing the .NET $dotnet_version SDK from conda-forge into $own"
        micromamba create --quiet --yes --prefix "$own" --channel conda-forge "dotnet-sdk=$dotnet_version" >&2 || true
    fi
}
