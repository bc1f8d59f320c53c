name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A bundle runs on no Linux older than the one that built it.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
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
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2 libegl1 libgl1
      - if: runner.os == 'Windows'
        run: Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\Inno Setup 6"

      - name: Build
        run: python installers/bundle.py --work "${{ runner.temp }}/work"
      - name: Delete the build folder, which an installed copy must not need
        run: python -c "import shutil, sys; shutil.rmtree(sys.argv[1])" "${{ runner.temp }}/work"

      - name: Install, upgrade and smoke-test on Linux
        if: runner.os == 'Linux'
        run: |
          tar -xzf dist/*.tar.gz
          sh MultiSense/install.sh
          sh MultiSense/install.sh
          ~/.local/bin/multisense --version
          runtime=~/.local/opt/multisense/runtime
          LD_LIBRARY_PATH="$runtime/desktop" "$runtime/bin/python3" -I installers/smoke.py
      - name: Install, upgrade and smoke-test on Windows
        if: runner.os == 'Windows'
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          foreach ($time in 1, 2) {
            $setup = Start-Process (Get-Item dist/*.exe) '/VERYSILENT /SUPPRESSMSGBOXES' -Wait -PassThru
            if ($setup.ExitCode) { throw "Setup ended with $($setup.ExitCode)." }
          }
          $app = "$env:LOCALAPPDATA\Programs\MultiSense"
          Get-Item "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\MultiSense.lnk"
          $env:PATH = "$env:SystemRoot\System32"
          & "$app\multisense.cmd" --version
          & "$app\runtime\python.exe" -I -X utf8 installers\smoke.py
      - name: Install and smoke-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint /Volumes/MultiSense
          app=~/Applications/MultiSense.app
          ditto /Volumes/MultiSense/MultiSense.app "$app"
          codesign --verify "$app"
          "$app/Contents/MacOS/multisense" --version
          "$app/Contents/Resources/runtime/bin/python3" -I -B installers/smoke.py

      - uses: actions/upload-artifact@v4
        with:
          name: MultiSense-${{ runner.os }}
          path: dist/
          compression-level: 0
