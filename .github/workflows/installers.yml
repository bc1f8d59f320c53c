name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build-on-linux:
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    # A bundle runs on no Linux older than the one that built it.
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: |
          apt-get update
          apt-get install -y build-essential bzip2 curl git python3-pip python3-venv xz-utils zlib1g-dev \
            g++-mingw-w64-x86-64-posix libz-mingw-w64-dev libasound2 libegl1 libgl1
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build, then delete the build folder, which an installed copy must not need
        run: python3 installers/bundle.py ${{ matrix.system }} && rm -r build
      - name: Install, upgrade and smoke-test
        if: matrix.system == 'linux'
        run: |
          tar -xf dist/*.tar.xz
          sh MultiSense/install.sh
          sh MultiSense/install.sh
          runtime=~/.local/opt/multisense/runtime
          LD_LIBRARY_PATH="$runtime/desktop" "$runtime/bin/python3" -I installers/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: MultiSense-${{ matrix.system }}
          path: dist/
          compression-level: 0

  try-on-windows:
    needs: build-on-linux
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: MultiSense-windows
      - run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Expand-Archive (Get-Item *.zip) stick
          $env:PATH = "$env:SystemRoot\System32"
          & stick\MultiSense\multisense.cmd --version
          & stick\MultiSense\runtime\python.exe -I -X utf8 installers\smoke.py

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python installers/bundle.py && rm -r build
      - name: Install and smoke-test
        run: |
          hdiutil attach dist/*.dmg -mountpoint /Volumes/MultiSense
          app=~/Applications/MultiSense.app
          ditto /Volumes/MultiSense/MultiSense.app "$app"
          codesign --verify "$app"
          "$app/Contents/MacOS/multisense" --version
          "$app/Contents/Resources/runtime/bin/python3" -I -B installers/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: MultiSense-macos
          path: dist/
          compression-level: 0
