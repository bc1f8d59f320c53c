#!/bin/sh
# Makes a Debian root with no Python and no compiler, for prove.sh. Run as root: clean_root.sh FOLDER
set -eu
# Libraries that every Linux desktop has. Xvfb and xdotool stand in for the screen and the keyboard.
desktop="libasound2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libxkbcommon0 xz-utils"
debootstrap --variant=minbase bookworm "$1"
# shellcheck disable=SC2086
chroot "$1" apt-get install -y --no-install-recommends $desktop xvfb xauth xdotool
chroot "$1" useradd --create-home clinic
