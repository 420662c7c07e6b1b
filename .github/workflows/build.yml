name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  STB_DS: https://raw.githubusercontent.com/nothings/stb/40adb995abeea13612ad73bda031c90e3c0cf821/stb_ds.h

defaults:
  run:
    shell: bash

jobs:
  # Every test and linter, and then every package, on the system that tools/dev knows.
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        command: [test --all, cross]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: tools/dev ${{ matrix.command }}
      - if: matrix.command == 'cross'
        uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build-dev/packages/*.zip
            build-dev/packages/*.tgz
            build-dev/packages/*.tar.gz
      - if: matrix.command == 'test --all'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build-dev/web

  # Publishes the workbench. Choose GitHub Actions as the source of Pages, and set the variable PUBLISH_SITE to true.
  site:
    if: github.ref == 'refs/heads/main' && vars.PUBLISH_SITE == 'true'
    needs: linux
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  windows:
    runs-on: windows-latest
    env:
      PKG_CONFIG_PATH: C:/vcpkg/installed/x64-windows-static-md/lib/pkgconfig
      PKG_CONFIG: C:/vcpkg/installed/x64-windows/tools/pkgconf/pkgconf.exe
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: pip install meson ninja
      - run: vcpkg install pkgconf:x64-windows {libyaml,expat,jansson,zlib}:x64-windows-static-md
      - run: curl --fail --create-dirs -o build/stb/stb_ds.h "$STB_DS"
      - name: Build with MSVC
        shell: pwsh
        run: |
          meson setup build --vsenv -Dtests=disabled "-Dc_args=-I$($PWD.Path -replace '\\', '/')/build/stb -DYAML_DECLARE_STATIC"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          meson compile -C build bossfight:executable portable
      - name: Compare the pinned hashes
        run: python tests/portable/run.py check build/apps/cli/bossfight.exe build/tests/portable/portable.exe
      - run: build/apps/cli/bossfight test examples/arenas/*.test.yaml
      - name: Build with CMake, which fetches what it needs
        run: cmake -B build-cmake && cmake --build build-cmake

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install meson libyaml ncurses jansson enet sdl2 sdl2_image sdl2_ttf
      - run: curl --fail --create-dirs -o build/stb/stb_ds.h "$STB_DS"
      - run: |
          meson setup build -Dtests=disabled -Dterminal=enabled -Dsdl=enabled "-Dc_args=-isystem$PWD/build/stb" \
            "-Dpkg_config_path=$(brew --prefix ncurses)/lib/pkgconfig"
          ninja -C build all tests/portable/portable
      - name: Compare the pinned hashes
        run: python3 tests/portable/run.py check build/apps/cli/bossfight build/tests/portable/portable
      - run: build/apps/cli/bossfight test examples/arenas/*.test.yaml

  # The library that a player needs, which loads packed encounters only.
  mobile:
    strategy:
      matrix:
        include:
          - {target: android-arm64, os: ubuntu-latest, library: libbossfight.so, kind: shared}
          - {target: ios-arm64, os: macos-latest, library: libbossfight.a, kind: static}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: pipx install meson && pipx install --force ninja
      - run: curl --fail --create-dirs -o build/stb/stb_ds.h "$STB_DS"
      - if: matrix.target == 'android-arm64'
        run: echo "$ANDROID_NDK_ROOT/toolchains/llvm/prebuilt/linux-x86_64/bin" >>"$GITHUB_PATH"
      - run: |
          meson setup build --cross-file tools/cross/${{ matrix.target }}.ini -Ddefault_library=${{ matrix.kind }} \
            -Dyaml=disabled -Dprograms=false -Dtests=disabled "-Dc_args=-isystem$PWD/build/stb"
          ninja -C build
          tar -czhf bossfight-${{ matrix.target }}.tar.gz LICENSE licenses -C build/lib ${{ matrix.library }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: bossfight-${{ matrix.target }}.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, mobile]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{packages,*-arm64}"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --notes "See CHANGELOG.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}
