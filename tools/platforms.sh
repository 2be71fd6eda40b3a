#!/usr/bin/env bash
# Runs the tests on each platform, and checks that a seed gives the same games on all: tools/platforms.sh [PLATFORM...]
# The platforms are gcc, clang, aarch64 (under qemu-user) and windows (under Wine). It needs x86-64 Debian.
source "$(dirname "$0")/common.sh"

command_tests=(tests/command/test_{solve,input,show,usage,book,terminal}.py)

# wrap PRESET PROGRAM EMULATOR...: writes build-PRESET/emulated/bin/c4, which runs like a native program.
wrap() {
    local script=build-$1/emulated/bin/c4
    mkdir -p "$(dirname "$script")"
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:3}" "$PWD/build-$1/bin/$2")" >"$script"
    chmod +x "$script"
}

# Unpacks Arm's cmocka into build-tools/, so that the system needs no second architecture.
fetch_arm_cmocka() (
    local root=$PWD/build-tools/aarch64 package
    [[ ! -f $root/usr/include/cmocka.h ]] || exit 0
    mkdir -p "$root/lists/partial"
    cd "$root"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State::Lists="$root/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$root")
    "${apt[@]}" update
    "${apt[@]}" download libcmocka0 libcmocka-dev
    for package in ./*.deb; do
        dpkg-deb --extract "$package" .
    done
)

test_gcc() {
    build strict
    run_ctest strict
    builds+=(build-strict)
    C4_BUILD=${builds[-1]} run_pytest "${command_tests[@]}"
}

test_clang() {
    needs clang
    build clang
    run_ctest clang
    builds+=(build-clang)
    C4_BUILD=${builds[-1]} run_pytest "${command_tests[@]}"
}

test_aarch64() {
    needs gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    fetch_arm_cmocka
    build aarch64
    run_ctest aarch64
    wrap aarch64 c4 qemu-aarch64 -L /usr/aarch64-linux-gnu
    builds+=(build-aarch64/emulated)
    C4_BUILD=${builds[-1]} run_pytest "${command_tests[@]}" -m 'not slow'
}

# Debian has no cmocka for Windows, so the DLL is tested through c4.
test_windows() {
    needs gcc-mingw-w64-x86-64-posix wine wine64
    build windows
    export WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir -p "$WINEPREFIX"
    # One server for all the runs saves seconds on each.
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wineboot --init >build-windows/wineboot.log 2>&1
    wrap windows c4.exe /usr/lib/wine/wine64
    builds+=(build-windows/emulated)
    C4_BUILD=${builds[-1]} run_pytest "${command_tests[@]}" tests/command/test_public_data.py -m 'not posix'
}

platforms=("$@")
(($# > 0)) || platforms=(gcc clang aarch64 windows)
for platform in "${platforms[@]}"; do
    if ! declare -F "test_$platform" >/dev/null; then
        echo "There is no platform '$platform'. They are gcc, clang, aarch64 and windows." >&2
        exit 2
    fi
done

needs gcc libc6-dev cmake ninja-build libcmocka-dev python3-pytest
builds=()
for platform in "${platforms[@]}"; do
    echo "=== $platform"
    "test_$platform"
done

echo "=== the same games as with gcc"
build strict c4
C4_BUILDS=${builds[*]} run_pytest tests/platforms
