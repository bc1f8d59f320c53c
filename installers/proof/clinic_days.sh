#!/bin/sh
# What the user does inside the clean root. prove.sh runs one day at a time.
set -eu
cd
export MULTISENSE_USER=Amina MULTISENSE_PASSWORD="correct horse" DISPLAY=:1
stick=/media/stick
# shellcheck disable=SC1091
. $stick/system.sh

fail() { echo "Failed: $1" >&2; exit 1; }
count() { multisense records list --json | wc -l; }

screen_with_everything() {
    echo '{"age_months": 480, "cough": "yes", "fever": "yes", "breaths_per_minute": 26}' > visit.json
    multisense screen --answers visit.json --save --keep-recordings \
        --xray $stick/xray --cough $stick/cough --speech $stick/speech --lung $stick/lung > result.txt
    for signal in symptoms xray cough speech lung; do
        grep -E "^$signal +used " result.txt || { cat result.txt; fail "$signal was not used"; }
    done
}

# Repeats an xdotool command.
until_the_store_changes() {
    touch mark
    for _ in $(seq 40); do
        xdotool "$@"
        test -z "$(find "$records" -name 'store.db*' -newer mark)" || return 0
    done
    return 1
}

# Signs in, presses New visit and types a name, which is kept.
# The screen is left in Xvfb_screen0.
sign_in_to_window() {
    (unset MULTISENSE_USER MULTISENSE_PASSWORD; open_as_a_user_does) &
    # The search fails if a window closes under it.
    window=$(timeout 300 sh -c '
        until xdotool search --onlyvisible --name "^MultiSense$" 2>/dev/null; do sleep 2; done
    ')
    xdotool windowfocus --sync "$window" sleep 3
    xdotool type "$1$MULTISENSE_PASSWORD"
    until_the_store_changes sleep 2 key Return sleep 2 || fail "the window did not sign in"
    sleep 15  # Signing in writes more than once.
    until_the_store_changes key space Z sleep 3 || fail "the window did not start a visit"
    echo "The window is open at a new visit."
}

records_are_kept() {
    multisense records list --json | cmp - records.json || fail "the records changed"
    multisense records check
}

back_up_and_restore() {
    status=0
    timeout 120 multisense records backup $stick 2> refusal.txt || status=$?
    test $status = 1 || fail "a backup to a write-protected stick ended with $status"
    grep write-protected refusal.txt || { cat refusal.txt; fail "the refusal names no cause"; }
    mkdir "Copie de sécurité"
    multisense records backup "Copie de sécurité"
    (
        export MULTISENSE_HOME=replacement
        multisense records restore "Copie de sécurité"/*
        records_are_kept
    )
}

sync_with_a_field_laptop() {
    export MULTISENSE_PASSPHRASE="a one-time passphrase"
    MULTISENSE_NEW_PASSWORD=$MULTISENSE_PASSWORD multisense records accounts add Zoë
    mkdir "Clé 2"
    multisense clinic enrol Field "Clé 2" --worker Zoë --no-packs
    (
        export MULTISENSE_HOME=field MULTISENSE_USER=Zoë
        multisense clinic join "Clé 2"
        multisense screen --answers visit.json --xray $stick/xray --save > /dev/null
        multisense clinic sync "Clé 2"
    )
    multisense clinic sync "Clé 2"
    test "$(count)" = 2 || fail "the field laptop's visit did not arrive"
}

first_day() {
    test "$(id -u)" != 0 || fail "this is root"
    for program in python python3 cc; do
        ! command -v $program || fail "$program is here"
    done
    test "$(wc -l < /proc/net/route)" -le 1 || fail "there is a network"
    install_bundle
    multisense init > /dev/null
    screen_with_everything
    multisense records list --json > records.json
    test "$(wc -l < records.json)" = 1
    back_up_and_restore
    sign_in_to_window "$(printf '%s\t' "$MULTISENSE_USER")"
    check_with_the_window_open
}

after_restart() {
    records_are_kept
    sync_with_a_field_laptop
    multisense records list --json > records.json
    sign_in_to_window ""
}

upgrade() {
    upgrade_bundle
    records_are_kept
    export MULTISENSE_HOME=released MULTISENSE_USER=Grace
    mkdir released
    cp -r $stick/format-1 released/records
    before=$(count)
    test "$before" -gt 0 || fail "the format-1 store did not open"
    screen_with_everything
    test "$(count)" = $((before + 1))
    multisense doctor
}

Xvfb $DISPLAY -screen 0 1366x768x24 -noreset -fbdir . 2>/dev/null &
timeout 60 sh -c 'until xdotool getmouselocation; do sleep 1; done' >/dev/null 2>&1
"$1"
