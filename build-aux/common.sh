# shellcheck shell=bash
# Shared by the scripts in this folder and by .ci/run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# configure FOLDER [-DOPTION=VALUE…]: creates a build folder, or sets the options of one that exists.
configure() {
    local folder=$1 output
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        output=$(meson setup "$@" "$folder" "$root" 2>&1) && return
    else
        (($#)) || return 0
        output=$(meson configure "$@" "$folder" 2>&1) && return
    fi
    echo "$output" >&2
    false
}

# Tracked files and new ones that are not ignored, relative to the root. Arguments are git patterns.
project_files() {
    local file
    git -C "$root" -c core.quotePath=false ls-files --cached --others --exclude-standard -- "$@" |
        LC_ALL=C sort -u | while IFS= read -r file; do
        if [[ -f $root/$file ]]; then
            echo "$file"
        fi
    done
}

passed=0
failed=0

# check NAME COMMAND…: runs a command and counts it as one test.
check() {
    local name=$1 start=$SECONDS
    shift
    if "$@"; then
        passed=$((passed + 1))
        echo "ok: $name ($((SECONDS - start)) s)"
    else
        failed=$((failed + 1))
        echo "FAILED: $name"
    fi
}

# Prints the closing line and exits. A run in which nothing passed is a failure too.
finish() {
    echo "$passed passed, $failed failed"
    exit $((failed > 0 || passed == 0))
}

give_up() {
    echo "$1" >&2
    failed=$((failed + 1))
    finish
}
