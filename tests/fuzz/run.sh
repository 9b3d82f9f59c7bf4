#!/bin/sh
# Gives a target samples to start from, and runs it. `make fuzz` calls it in the build folder.
# Usage: run.sh SOURCE-FOLDER TARGET SECONDS
set -eu
source=$1 target=$2 seconds=$3 program=$PWD/gridrogue
data=$source/tests/data medley=$source/tests/data/medley
cd "fuzzing/$target"
rm -rf samples state
mkdir -p corpus samples state
export XDG_STATE_HOME="$PWD/state"

# Prints files with a form feed after each.
parts() { for file; do cat "$file"; printf '\f'; done; }

# Leaves a save in state/, as it is amid a game, and a copy of its log.
play() {
    rm -f state/slot* state/in state/out
    mkfifo state/in state/out
    "$program" --text --seed "$1" --save state/slot "$medley" <state/in >state/out &
    exec 3>state/in 4<state/out
    echo "$commands status" >&3
    grep -q ^turn= <&4
    parts state/slot >state/resumable
    cat state/slot.turns >>state/resumable
    exec 3>&-
    cat <&4 >/dev/null
    wait
}
commands='choose 1 e use bell sprint s use firepot e vault e shove e fight undo rest leave 1
  choose 1 throw gas_jar wait explore slam n restart run e route exit flee exit look 2,2 e s'

case $target in
level)
    cp -R "$source"/levels/* samples && chmod -R u+w samples
    { sed -n '/^.player/,$p' "$medley/game.ini" | sed '/^to =/d; /^way =/d; /^arrive =/d'
      cat "$medley/b.ini"; } >samples/medley.ini ;;
maps)
    printf '#####\n#S.G#\n#####\n' >samples/text
    printf '1,1,1\nS,0,G\n1,1,1\n' >samples/table
    printf '+--+--+\nS     |\n+--+  +\n   |█ G\n' >samples/lines
    printf 'type octile\nheight 2\nwidth 3\nmap\n.@T\nSW.\n' >samples/moving-ai
    sed -n '/<searchedMap/,/^[.]Ed/p' "$source/man/gridrogue.6" | sed '$d' >samples/xml ;;
game)
    parts "$medley/game.ini" "$medley"/?.ini >samples/medley
    printf '[game]\nstart = a.ini\ntutorial = c.ini\n\f[level]\nnext = b.ini\n' >samples/chain
    printf '[map]\nrows = |@(=>|\n\f[map]\nrows = |@r>|\n\f[map]\nrows = |@>|\n' >>samples/chain ;;
text)
    echo "$commands" >samples/played
    echo help | "$program" --text --seed 1 "$medley" | sed -n 's/:.*//p' >samples/help ;;
keys)
    printf 'P\030 1lsjfot\rx\033[B\033i?\033G\033[<0;9;9M\033[200~ab\033[201~' >samples/played ;;
lists)
    cp "$data/scores-1" samples
    printf '[keys]\nexplore = e Ctrl-x\n' >samples/keys
    printf '1,1 2,2\n"3";"4";(5, 6)\n,,,\n' >samples/queries
    printf 'version 1\n0\ta.map\t49\t49\t1\t2\t3\t4\t5.5\n' >samples/scenario ;;
save | log | recording)
    for seed in 1 2 3 4; do
        play $seed
        [ "$target" != save ] || cp state/slot samples/$seed
        [ "$target" != log ] || cp state/resumable samples/$seed
    done
    case $target in
    save) cp "$data"/save-* "$data"/ended-* samples ;;
    log) { parts "$data/save-1"; cat "$data/log-1"; } >samples/first ;;
    recording) cp "$data"/*.rec state/gridrogue/recordings/* samples ;;
    esac ;;
esac

./run -max_total_time="$seconds" -timeout=60 -len_control=0 -close_fd_mask=3 corpus samples
