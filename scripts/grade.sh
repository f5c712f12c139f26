#!/bin/sh
# See README.md beside this file, or pass --help.
exec sh "$(dirname -- "$0")/xtask/run.sh" grade "$@"
