# What the scripts here share. Each can be run alone, once ./run has installed the packages.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

jobs=$(nproc)
export MAKEFLAGS="-j$jobs"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Runs a command, and shows the end of its output only if it fails.
quietly() { "$@" >"$scratch/log" 2>&1 || { tail -n 100 "$scratch/log"; return 1; }; }

# Unpacks a tarball as $scratch/source, and moves there.
enter_tarball() {
  mkdir "$scratch/source"
  tar -xzf "$1" -C "$scratch/source" --strip-components=1
  cd "$scratch/source"
}

# For compiling a source by hand. Nothing beyond POSIX is visible with these alone.
flags=(-std=c11 -D_XOPEN_SOURCE=700 -Isrc -Isrc/include -DLEVEL_DIR='""')
strict=(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror)
