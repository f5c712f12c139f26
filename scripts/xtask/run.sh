#!/bin/sh
# Builds the tool, then runs it in the caller's directory. `cargo run` would leak its environment
# into the solutions that are measured.
set -eu
XTASK_ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
export XTASK_ROOT
[ -x "$XTASK_ROOT/target/xtask/xtask" ] || echo "Building the tool, once..." >&2
(cd "$XTASK_ROOT" && cargo build --quiet --profile xtask --package xtask --target-dir target)
exec "$XTASK_ROOT/target/xtask/xtask" "$@"
