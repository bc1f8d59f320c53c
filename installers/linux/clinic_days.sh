#!/bin/sh
# What the user does inside the clean root. prove.sh runs one day at a time.
set -eu
cd
stick=/media/stick
export MULTISENSE_USER=Amina MULTISENSE_PASSWORD="correct horse"

fail() { echo "Failed: $1" >&2; exit 1; }

install_from() {
    mkdir "USB copy"
    tar -xzf "$1" -C "USB copy"
    sh "USB copy/MultiSense/install.sh"
    rm -r "USB copy"
}

screen_with_everything() {
    echo '{"age_months": 480, "cough": "yes", "fever": "yes", "breaths_per_minute": 26}' > visit.json
    multisense screen --answers visit.json --save --keep-recordings \
        --xray $stick/xray --cough $stick/cough --speech $stick/speech --lung $stick/lung > result.txt
    for signal in symptoms xray cough speech lung; do
        grep -E "^$signal +used " result.txt || { cat result.txt; fail "$signal was not used"; }
    done
}

# Opens the window as the menu does, signs in, and presses New visit, which starts the worker.
sign_in_to_window() {
    export DISPLAY=:1
    Xvfb $DISPLAY -screen 0 1366x768x24 -fbdir . 2>/dev/null &
    timeout 60 sh -c 'until xdotool getmouselocation; do sleep 1; done' >/dev/null 2>&1
    entry=.local/share/applications/multisense.desktop
    test -f "$(sed -n 's/^Icon=//p' $entry)"
    env -u MULTISENSE_USER -u MULTISENSE_PASSWORD sh -c "$(sed -n 's/^Exec=//p' $entry)" &
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^MultiSense$')
    xdotool windowfocus --sync "$window" sleep 2
    xdotool type "$1$MULTISENSE_PASSWORD"
    xdotool key Return
    timeout 60 sh -c '
        until grep -qs "spawn_[m]ain" /proc/[0-9]*/cmdline; do xdotool key space sleep 2; done
    ' || fail "the window did not start a visit"
    echo "The window is open at a new visit."
}

records_are_kept() {
    multisense records list --json | cmp - records.json || fail "the records changed"
    multisense records check
}

first_day() {
    test "$(id -u)" != 0 || fail "this is root"
    for program in python python3 cc; do
        ! command -v $program || fail "$program is here"
    done
    test "$(wc -l < /proc/net/route)" -le 1 || fail "there is a network"
    install_from $stick/first.tar.gz
    multisense init > /dev/null
    screen_with_everything
    multisense records list --json > records.json
    test "$(wc -l < records.json)" = 1
    sign_in_to_window "$(printf '%s\t' "$MULTISENSE_USER")"
    ! sh .local/opt/multisense/install.sh --remove || fail "it was removed while open"
}

after_restart() {
    records_are_kept
    sign_in_to_window ""
}

upgrade() {
    touch .local/opt/multisense/runtime/left-over
    install_from $stick/second.tar.gz
    test ! -e .local/opt/multisense/runtime/left-over || fail "the old version's files are left"
    records_are_kept
    screen_with_everything
    test "$(multisense records list --json | wc -l)" = 2
    multisense doctor
    sign_in_to_window ""
}

"$1"
