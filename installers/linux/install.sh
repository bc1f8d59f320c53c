#!/bin/sh
# Installs or upgrades MultiSense for this user. With --remove, removes it.
# The records are in another folder, which this script never touches.
set -eu
source=$(dirname "$(readlink -f "$0")")
target="$HOME/.local/opt/multisense"
command="$HOME/.local/bin/multisense"
entry="${XDG_DATA_HOME:-$HOME/.local/share}/applications/multisense.desktop"

fail() { echo "$1" >&2; exit 1; }

case "$*" in "" | --remove) ;; *) fail "Usage: install.sh [--remove]" ;; esac
if readlink /proc/[0-9]*/exe 2>/dev/null | grep -qF "$(readlink -m "$target")/runtime/"; then
    fail "MultiSense is open. Close it and try again."
fi
if [ "$*" = --remove ]; then
    rm -rf "$target" "$target.old" "$command" "$entry"
    echo "MultiSense is removed. The records are kept."
    exit
fi

# The version in use stays until the new one is whole, on the disk, and has started.
mkdir -p "$(dirname "$target")" "$(dirname "$command")" "$(dirname "$entry")"
trap 'rm -rf "$target.new"' EXIT
rm -rf "$target.new"
cp -RP "$source" "$target.new" || fail "The copy failed, perhaps on a full disk. Nothing was changed."
version=$("$target.new/multisense" --version) || fail "It does not start here. Nothing was changed."
sync -f "$target.new"
if [ -e "$target" ]; then
    rm -rf "$target.old"
    mv "$target" "$target.old"
fi
mv "$target.new" "$target"
rm -rf "$target.old"

ln -sf "$target/multisense" "$command"
cat > "$entry" <<END
[Desktop Entry]
Type=Application
Name=MultiSense
Comment=Pneumonia screening that works without a network
Exec="$target/multisense"
Icon=$target/multisense.svg
Categories=Science;MedicalSoftware;
StartupWMClass=MultiSense
END
echo "$version is installed. Open it from the menu, or run: $command"
