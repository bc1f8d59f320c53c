# shellcheck shell=sh
# What clinic_days.sh does in its own way under Wine. The bundle runs from the stick, drive E.

export USER="Aïcha Ndèye" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;mscms,ucrtbase=n,b"
bundle='E:\Clé USB\MultiSense'
records=".wine/drive_c/users/$USER/AppData/Local/MultiSense/records"

install_bundle() {
    wineboot --init
    ln -sfn /media/stick .wine/dosdevices/e:
    # Qt asks for Windows' ICU, which Wine lacks, and calls it only for text in rare encodings.
    cp .wine/drive_c/windows/system32/zlib1.dll .wine/drive_c/windows/system32/icuuc.dll
    cp /media/stick/mscms.dll .wine/drive_c/windows/system32
    mkdir -p .local/bin
    cat > .local/bin/multisense <<END
#!/bin/bash
set -o pipefail
wine cmd /c call '$bundle\\multisense.cmd' "\$@" < /dev/null 2> >(cat >&2) | tr -d '\\r'
END
    chmod +x .local/bin/multisense
    wine "$bundle\\runtime\\pythonw.exe" -I -X utf8 'E:\smoke.py' < /dev/null 2>&1 | tee smoke.txt
    grep -q passed smoke.txt
}

open_as_a_user_does() {
    wine start /wait "$bundle\\Open MultiSense.cmd"
}

check_with_the_window_open() {
    # A console of its own, in code page 850, and a language that it cannot encode.
    printf 'chcp 850\r\n%s\r\n' 'call %1 screen --answers visit.json --language hi' > hindi.cmd
    script -qec "wine cmd /c hindi.cmd '$bundle\\multisense.cmd'" console.txt > /dev/null
    grep -q 'ा' console.txt || { cat console.txt; fail "the console did not show Hindi"; }
}

upgrade_bundle() {
    :  # A newer folder takes the older one's place, and nothing of it is on the laptop.
}

tests() {
    unset MULTISENSE_USER MULTISENSE_PASSWORD
    cd /media/stick || exit
    PYTHONPATH='E:\;E:\tools' wine "$bundle\\runtime\\python.exe" -X utf8 -m pytest -q --timeout 900 \
        -p no:cacheprovider tests/intake tests/records < /dev/null > ~/tests.txt 2>&1 || true
    cat ~/tests.txt
    ! grep -qE '^(FAILED|ERROR) ' ~/tests.txt && grep -q ' passed' ~/tests.txt
}
