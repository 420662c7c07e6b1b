# The tools that Debian 12 lacks, or has too old. Each is installed from conda-forge into a folder of its own.

# Each release formats and warns a little differently, so one release is the judge.
ruff_version=0.9
# Later ones cannot build for .NET Standard 2.1 without a package source.
dotnet_version=8
emscripten_version=4.0
zig_version=0.15
node_version=22

# conda_install FOLDER PACKAGE...
conda_install() {
    have micromamba || { say "please install ${*:2}, or micromamba to fetch that" && return 1; }
    say "installing ${*:2} from conda-forge into $1"
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2
}

# Prints the command for ruff.
ruff_tool() {
    local own=$builds/ruff-$ruff_version
    if [[ ! -x $own/bin/ruff ]] && have micromamba; then
        conda_install "$own" "ruff=$ruff_version" || true
    fi
    command -v "$own/bin/ruff" || command -v ruff
}

# use_conda COMMAND FOLDER PACKAGE... puts these packages on PATH, unless the command is there already.
use_conda() {
    local own=$builds/$2
    [[ -x $own/bin/$1 ]] || have "$1" || conda_install "$own" "${@:3}" || return 1
    [[ ! -x $own/bin/$1 ]] || PATH=$PATH:$own/bin
}

use_emscripten() {
    local own=$builds/emscripten-$emscripten_version found
    found=$(emcc -dumpversion 2>/dev/null) || found=0
    ((${found%%.*} < ${emscripten_version%%.*})) || return 0
    [[ -x $own/bin/emcc ]] || conda_install "$own" "emscripten=$emscripten_version" || return 1
    # Only its own commands go before an older Emscripten's. Its ld, ar and clang must not replace the system's.
    mkdir -p "$own-commands" && ln -sf "$own"/bin/em* "$own-commands" && PATH=$own-commands:$PATH:$own/bin
}

# Vite and ESLint need 20.19 or 22.13. Debian 12 has 18, so conda-forge's goes before that one on PATH.
use_node() {
    local own=$builds/node-$node_version
    local is_new='const [a, b] = process.versions.node.split(".").map(Number);
        process.exit((a === 20 && b >= 19) || (a === 22 && b >= 13) || a > 22 ? 0 : 1)'
    ! have npm || ! node -e "$is_new" || return 0
    [[ -x $own/bin/npm ]] || conda_install "$own" "nodejs=$node_version" || return 1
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

# It is large, so a plain 'test' does not ask for it.
try_dotnet() {
    if ! dotnet_tool >/dev/null && have micromamba; then
        conda_install "$builds/dotnet-$dotnet_version" "dotnet-sdk=$dotnet_version" || true
    fi
}
