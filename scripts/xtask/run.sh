#!/bin/sh
# Builds the tool, then runs it in the caller's directory. `cargo run` would leak its environment
# into the solutions that are measured.
set -eu
XTASK_ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
export XTASK_ROOT

require_rust() {
    needed=$(sed -n 's/^rust-version = "1\.\(.*\)"$/\1/p' scripts/xtask/Cargo.toml)
    found=$(cargo --version 2>/dev/null | sed -n 's/^cargo 1\.\([0-9]*\).*/\1/p')
    if [ "${found:-0}" -lt "$needed" ]; then
        echo "error: the scripts need Rust 1.$needed or later, and found ${found:+1.}${found:-none}" >&2
        exit 1
    fi
}

# Prints the tool's path. That depends on Cargo's configuration, so Cargo is asked.
build() (
    cd "$XTASK_ROOT" || exit
    # Cargo shows its progress only if a source is newer than the last build.
    built=target/xtask/built
    if changed=$(find Cargo.toml Cargo.lock scripts/xtask/Cargo.toml scripts/xtask/src -newer "$built" 2>/dev/null) &&
        [ -z "$changed" ]; then
        set -- --quiet
    else
        require_rust
        echo "Building the tool. The first time, that takes about a minute." >&2
    fi
    if ! messages=$(cargo build "$@" --profile xtask --package xtask --target-dir target \
        --message-format json-render-diagnostics); then
        require_rust
        exit 1
    fi
    [ $# -gt 0 ] || touch "$built"
    printf '%s\n' "$messages" | sed -n 's|.*"executable":"\(.*/xtask\)".*|\1|p' | sed 's/\\\(.\)/\1/g; q'
)

tool=$(build) || exit 1
exec "$tool" "$@"
