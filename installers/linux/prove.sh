#!/bin/sh
# Proves a Linux bundle as an ordinary user, with no Python and no network. Run as root:
#   prove.sh ROOT BUNDLE NEWER_BUNDLE FILM COUGH SPEECH LUNG
# ROOT is made by clean_root.sh. The samples are an adult's, and each must be used in the result.
set -eu
root=$(readlink -f "$1")
test -d "$root/home/clinic" && test "$root" != /
rm -rf "$root/home/clinic" "$root/media/stick"
mkdir -p "$root/home/clinic" "$root/media/stick"
chroot "$root" chown clinic: /home/clinic
shift
for name in first.tar.gz second.tar.gz xray cough speech lung; do
    install -m 644 "$1" "$root/media/stick/$name"
    shift
done
install -m 644 "$(dirname "$0")/clinic_days.sh" "$root/media/stick"

# Each day is a boot: its processes are killed at the end, and /tmp is emptied.
for day in first_day after_restart upgrade; do
    echo "== $day"
    # shellcheck disable=SC2016
    unshare --net --mount --pid --ipc --fork sh -ec '
        mount -t proc proc "$1/proc"
        mount -t tmpfs tmpfs "$1/tmp"
        mount -t tmpfs tmpfs "$1/dev/shm"
        exec chroot --userspec=clinic:clinic "$1" env -i HOME=/home/clinic LANG=C.UTF-8 \
            PATH=/home/clinic/.local/bin:/usr/bin sh /media/stick/clinic_days.sh "$2"
    ' sh "$root" "$day"
done
echo "Proved."
