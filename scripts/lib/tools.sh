# shellcheck shell=bash
# Installs what the scripts need. Source it from the root of the checkout.

readonly tools=.build/tools
readonly strict_build=(--configuration release --scratch-path .build/strict --traits Postgres)

# Swift would start all tests at once, each with a server and its database connections.
export SWT_EXPERIMENTAL_MAXIMUM_PARALLELIZATION_WIDTH=$((4 * $(nproc) < 16 ? 4 * $(nproc) : 16))

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

as_root() {
    if [[ $EUID -eq 0 ]]; then
        "$@"
    else
        command -v sudo >/dev/null || fail "There is no sudo. As root, run: $*"
        sudo "$@"
    fi
}

apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2; }

is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# Installs those of the named Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu. Going on, in the hope that it has the equivalents of: $*"
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    apt_get update
    apt_get install --yes --no-install-recommends "${missing[@]}"
}

# Installs conda-forge's packages into a folder of the given name, and puts that on the PATH.
need_from_conda() {
    local folder=$PWD/$tools/$1
    shift
    if [[ $(cat "$folder/pinned" 2>/dev/null) != "$*" ]]; then
        command -v micromamba >/dev/null || fail "micromamba is needed, to install $* from conda-forge."
        say "Installing $* from conda-forge into $folder"
        rm -rf "$folder"
        micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
        echo "$*" >"$folder/pinned"
    fi
    PATH=$folder/bin:$PATH
}

# Governments move their clocks at short notice, and an old tzdata puts sets on the wrong day.
# It is tried once a month. Being offline is no reason not to start.
upgrade_tzdata() {
    local stamp=$tools/tzdata-checked
    if ! command -v apt-get >/dev/null || [[ -n $(find "$stamp" -mtime -30 2>/dev/null) ]]; then
        return
    fi
    say "Upgrading tzdata"
    if (apt_get update && apt_get install --yes --only-upgrade tzdata); then
        mkdir -p "$tools"
        touch "$stamp"
    else
        say "tzdata could not be upgraded. Going on with the one that is installed."
    fi
}

need_build_tools() {
    command -v swift >/dev/null || fail "Swift 6.2 or later is needed: https://www.swift.org/install/"
    need_packages libsqlite3-dev libargon2-dev libssl-dev libcurl4-openssl-dev zlib1g-dev libbrotli-dev \
        libexpat1-dev libminizip-dev libuchardet-dev libqrencode-dev \
        libcmark-gfm-dev libcmark-gfm-extensions-dev tzdata ca-certificates
    upgrade_tzdata
}

# The tests start servers of their own, so Debian is told not to make and run one.
need_postgres() {
    need_packages libpq-dev
    if command -v initdb >/dev/null || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
        return
    fi
    need_packages postgresql-common
    as_root sed --in-place 's/^# *create_main_cluster.*/create_main_cluster = false/' /etc/postgresql-common/createcluster.conf
    need_packages postgresql
}

# Sets $binary. The Swift runtime is linked in, so the file can be copied anywhere.
# The argument is SQLite, or Postgres for both drivers.
build_release() {
    need_build_tools
    local traits=()
    if [[ $1 == Postgres ]]; then
        need_packages libpq-dev
        traits=(--traits Postgres)
    fi
    say "Building (the first time takes a few minutes)"
    swift build --configuration release --static-swift-stdlib --product lifting-log "${traits[@]}" >&2
    # shellcheck disable=SC2034
    binary=$PWD/.build/release/lifting-log
}

# Builds a release into .build/strict, with warnings as errors. The arguments go to `swift build`.
build_strictly() {
    need_build_tools
    need_packages libpq-dev
    # The static Swift runtime has no testing modules, so the tests take those of the shared one.
    local resources testing=$PWD/$tools/testing-modules
    resources=$(swiftc -print-target-info | sed --quiet 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
    mkdir -p "$testing"
    ln --symbolic --force "$resources"/linux/*Test*.swift{module,crossimport} "$testing"
    swift build "${strict_build[@]}" "$@" --static-swift-stdlib \
        -debug-info-format none --explicit-target-dependency-import-check error \
        -Xswiftc -warnings-as-errors -Xswiftc -enable-testing -Xswiftc "-I$testing" \
        -Xlinker "-L${resources}_static/linux"
}

# The command that runs the Swift tests. With TEST_STRICT_BUILD set, it runs what `build_strictly` has built.
swift_test=(swift test)
[[ -z ${TEST_STRICT_BUILD:-} ]] || swift_test+=("${strict_build[@]}" --skip-build)

# Sets $python to one that has the tests' packages.
need_python() {
    local venv=$tools/python requirements=Tests/Browser/requirements.txt
    python=$venv/bin/python
    need_packages python3 python3-venv
    if ! cmp --silent "$requirements" "$venv/requirements.txt"; then
        say "Installing $(tr '\n' ' ' <"$requirements")from PyPI into $venv"
        /usr/bin/python3 -m venv --clear "$venv"
        "$python" -m pip install --quiet --requirement "$requirements"
        cp "$requirements" "$venv/requirements.txt"
    fi
}

# Sets $python, and makes sure that there is a Chromium.
need_browser() {
    need_python
    # Ubuntu's chromium package is only a pointer to a snap, so there Playwright fetches its own.
    if grep --quiet --extended-regexp '^ID(_LIKE)?=.*ubuntu' /etc/os-release; then
        say "Installing Playwright's Chromium"
        "$python" -m playwright install --with-deps chromium
    else
        # The shell takes a third less CPU than the whole browser, but has no notifications.
        need_packages chromium-headless-shell chromium
        export CHROMIUM=/usr/bin/chromium-headless-shell WHOLE_CHROMIUM=/usr/bin/chromium
    fi
}

# Runs a command as a named stage, and says how long it took. `report_stages` lists them all again.
stage_times=()
stage() {
    local name=$1 start=$SECONDS
    shift
    say "$name"
    "$@"
    stage_times+=("$(printf '%5d s  %s' $((SECONDS - start)) "$name")")
    say "${stage_times[-1]}"
}

# Runs a script beside a command, and prints its output afterwards. It fails if either does.
side_by_side() {
    local output status=0
    output=$(mktemp)
    "$1" >"$output" 2>&1 &
    local script=$!
    shift
    "$@" || status=$?
    wait "$script" || status=$?
    cat "$output"
    rm "$output"
    return "$status"
}

report_stages() { printf '%s\n' "${stage_times[@]}" "$(printf '%5d s  In all' "$SECONDS")"; }

# Runs Python tests side by side. They spend much of their time waiting, so there are more of them than cores.
# A test that hangs fails after ten minutes, with its name and its stack.
run_pytest() {
    "$python" -m pytest --quiet -p no:cacheprovider --dist worksteal --numprocesses $(($(nproc) + 2)) \
        -o faulthandler_timeout=600 -o faulthandler_exit_on_timeout=true "$@"
}
