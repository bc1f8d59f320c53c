#!/bin/sh
# Proves a Linux or Windows bundle as an ordinary user, with no Python and no network. Run as root:
#   prove.sh ROOT BUNDLE FILM COUGH SPEECH LUNG [DAY]...
# For Windows, the days `first_day tests` also run the tests of records/ and intake/.
# ROOT is made by clean_root.sh. The samples are an adult's, and each must be used in the result.
set -eu
here=$(dirname "$(readlink -f "$0")")
root=$(readlink -f "$1")
test -d "$root/home/clinic" && test "$root" != /
stick="$root/media/stick"  # The user cannot write to it.
rm -rf "$root/home/clinic" "$stick"
mkdir -p "$root/home/clinic" "$stick"
chroot "$root" chown clinic: /home/clinic
case "$2" in
    *.zip)
        system=windows
        python3 -m zipfile -e "$2" "$stick/Clé USB"
        x86_64-w64-mingw32-gcc-posix -shared -o "$stick/mscms.dll" "$here/mscms.c" ;;
    *) system=linux; install -m 644 "$2" "$stick/bundle.tar.xz" ;;
esac
shift 2
for name in xray cough speech lung; do
    install -m 644 "$1" "$stick/$name"
    shift
done
install -m 644 "$here/clinic_days.sh" "$here/../smoke.py" "$stick"
install -m 644 "$here/$system.sh" "$stick/system.sh"
cp -r "$here/../../tests/records/formats/1/records" "$stick/format-1"
case " $* " in *" tests "*)
    cp -r "$here/../../tests" "$here/../../pyproject.toml" "$stick"
    python3 -m pip install -q --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --no-compile --target "$stick/tools" -c "$here/../lock.txt" \
        colorama fhir.resources fhirclient hypothesis pytest pytest-timeout tzdata
esac
chmod -R a+rX "$stick"

# Each day is a boot: its processes are killed at the end, and /tmp is emptied.
test $# != 0 || set -- first_day after_restart upgrade
for day in "$@"; do
    echo "== $day"
    # shellcheck disable=SC2016
    unshare --net --mount --pid --ipc --fork sh -ec '
        mount -t proc proc "$1/proc"
        mount -t sysfs -o ro sysfs "$1/sys"
        mount -t tmpfs tmpfs "$1/tmp"
        mount -t tmpfs tmpfs "$1/dev/shm"
        mount -t devpts -o newinstance,ptmxmode=666 devpts "$1/dev/pts"
        exec chroot --userspec=clinic:clinic "$1" env -i HOME=/home/clinic LANG=C.UTF-8 \
            PATH=/home/clinic/.local/bin:/usr/bin sh /media/stick/clinic_days.sh "$2"
    ' sh "$root" "$day"
done
echo "Proved."
