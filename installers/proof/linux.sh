# shellcheck shell=sh
# What clinic_days.sh does in its own way on Linux.

records=.local/share/MultiSense/records

install_bundle() {
    test -d unplugged || { mkdir unplugged && tar -xf /media/stick/bundle.tar.xz -C unplugged; }
    mv unplugged "USB copy"
    sh "USB copy/MultiSense/install.sh"
    mv "USB copy" unplugged
}

open_as_a_user_does() {
    entry=.local/share/applications/multisense.desktop
    test -f "$(sed -n 's/^Icon=//p' $entry)"
    sh -c "$(sed -n 's/^Exec=//p' $entry)"
}

check_with_the_window_open() {
    ! sh .local/opt/multisense/install.sh --remove || fail "it was removed while open"
}

upgrade_bundle() {
    touch .local/opt/multisense/runtime/left-over
    install_bundle
    test ! -e .local/opt/multisense/runtime/left-over || fail "the old version's files are left"
}
