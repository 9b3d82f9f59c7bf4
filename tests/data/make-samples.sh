#!/bin/sh
# make-samples.sh PROGRAM FOLDER VERSION writes a sample of each stored format, as PROGRAM stores
# it. Run it for a new version of a format. The samples of a released version are never made again.
set -eu
program=$(realpath "$1") samples=$(realpath "$2") version=$3
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
export XDG_STATE_HOME="$work"

# The first level has the game's bestiary, and with it every keyword of a level file.
cat >lodge.ini <<'END'
[level]
name = The Old Lodge
description = "Dust ; and 100% quiet."
offers = 2
next = cellar.ini
[player]
hp = 40
items = dart 3, smoke 2, haste
[item tonic]
like = potion
glyph = T
power = 7
description = It heals 7 health.
[terrain pit]
name = spike pit
like = trap
glyph = v
harm = 99
[room hall]
name = Hall of Antlers 鹿
rect = 1, 1, 4, 1
[map]
rows =
  |######|
  |#@Tr>#|
  |#v####|
END
cat >cellar.ini <<'END'
[level]
name = The Cellar
bestiary = no
generate = rooms
size = 30x13
mapped = yes
offers = 2
monsters = 0
vaults = 0
supplies = beagle 2, bowman, magpie, dormouse 2, cheese 2
scatter = moss 10
next = crypt.ini
[terrain moss]
glyph = m
shown = ,
colour = green
[monster beagle]
hp = 9
senses = always
[monster bowman]
behaviour = shoot
senses = always
[monster magpie]
behaviour = steal
senses = always
speed = 200
[monster dormouse]
asleep = 100
[item cheese]
count = 2
[upgrade vigour]
talent = health
[upgrade fangs]
talent = damage
[place wine]
name = Wine Vault: № 1
description = Casks, 100% dry.
END
cat >crypt.ini <<'END'
[level]
name = The Crypt
bestiary = no
generate = caves
moves = 4
pursuers = wight 2
[monster wight]
glyph = W
hp = 12
[item bone_key]
like = key
glyph = k
[item crown]
glyph = $
effect = prize
[terrain gate]
like = locked_door
glyph = G
key = bone_key
[choice grave]
glyph = ?
of = wight 1, floor 3
[vault tomb]
always = yes
rows =
  |k#####|
  |.G.?$#|
  |.#####|
END
printf '[level]\nname = The Den\nbestiary = no\n[monster bear]\nglyph = B\ndamage = 99\n' >den.ini
printf 'senses = always\n[map]\nrows = |>@.B#.|\n' >>den.ini

play() { commands=$1; shift; echo "$commands" | "$program" --text --save "$@" >/dev/null; }

# The seed is one with which the save has every kind of record.
play "choose 1 e e e e e descend wait wait use haste wait wait use smoke" slot --seed 36 lodge.ini
cp slot "$samples/save-$version"

# Only a kill leaves a log.
mkfifo in out
"$program" --text --save slot <in >out &
exec 3>in 4<out
echo "choose 1 use dart nearest e wait wait wait wait status" >&3
grep -q ^turn= <&4
kill -9 $!
wait
cp slot.turns "$samples/log-$version"
cp gridrogue/recordings/* "$samples/recording-$version.rec"

play "" slot --new lodge.ini
play s pit --seed 18446744073709551615 lodge.ini
play "wait wait" mauled den.ini
cp mauled "$samples/ended-$version"
play "w descend" fled den.ini
cp gridrogue/scores "$samples/scores-$version"
