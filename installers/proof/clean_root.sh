#!/bin/sh
# Makes a Debian root with no Python and no compiler, for prove.sh. Run as root:
#   clean_root.sh FOLDER [windows]
set -eu
if [ "${2:-}" = windows ]; then
    release=trixie packages="wine wine64 fonts-wine"  # Qt does not start under Wine 8.
else
    # Libraries that every Linux desktop has.
    release=bookworm packages="libasound2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0"
    packages="$packages libxkbcommon0 xz-utils"
fi
debootstrap --variant=minbase $release "$1"
# Xvfb and xdotool stand in for the screen and the keyboard.
# shellcheck disable=SC2086
chroot "$1" apt-get install -y --no-install-recommends $packages xvfb xauth xdotool
chroot "$1" useradd --create-home clinic
