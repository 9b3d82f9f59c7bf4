#!/bin/sh
# Runs ./run-fuzzer. Usage: run.sh SOURCE-FOLDER TARGET SECONDS
set -eu
mkdir -p "corpus/$2"
GRIDROGUE_LEVELS=$1/levels ./run-fuzzer -max_total_time="$3" "corpus/$2" "$1/levels" "$1/tests/data"
