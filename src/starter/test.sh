#!/bin/sh
# Plays the starter without a terminal, and compares its screens with test.screen.
# After a change that you mean, `sh test.sh --accept` makes the new screens the right ones.
set -eu

# The test's saves are kept apart from yours.
XDG_STATE_HOME=$(mktemp -d)
trap 'rm -rf "$XDG_STATE_HOME"' EXIT
export XDG_STATE_HOME GRIDROGUE_HEADLESS=80x24

# Types the keys, and prints the last screen. The seed makes the dice fall the same way each time.
play() {
    echo "== $*"
    echo "$@" | ./starter seed
}

{
    play l l k t Enter # takes two torches, and throws one at the rat
    play l l l l o     # resumes that game, fetches the torch, and explores
} >"$XDG_STATE_HOME/screens"

if [ "${1-}" = --accept ]; then
    cp "$XDG_STATE_HOME/screens" test.screen
fi
diff -u test.screen "$XDG_STATE_HOME/screens"
echo "The screens are as expected."
