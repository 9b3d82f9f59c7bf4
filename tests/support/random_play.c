/* Random play, on levels where anything may happen. */
#include "support/random_play.h"

#include <sys/stat.h>

#include "gridrogue/kit.h"
#include "support/scratch.h"
#include "support/test_game.h"

const char *write_crowded_level(const char *name, int variety)
{
    static const char *const layouts[] = {"rooms", "caves", "maze"};
    char *text = gr_format_text(
        "[level]\ngenerate = %s\nmoves = %d\nsight = %d\nsize = 27x13\nmonsters = 0\noffers = 3\n"
        "scatter = water 12, grass 12, trap 3, gravel 4\n"
        "supplies = rat, jackal 3, hound, guard, archer, thief, brute, bat, crier, gargoyle, "
        "prize\n"
        "pursuers = orc 3\n[player]\nhp = 300\nitems = potion 9, dart 9, decoy 9, smoke 9, blink "
        "9, spike 9, haste 9,"
        " sleep 9, snare 9, gust 9, swap 9, flood 9, map\n",
        layouts[variety % 3], variety % 4 ? 8 : 4, variety % 5 ? 8 : 1);
    write_file(name, text);
    free(text);
    return name;
}

static const char eventful_definitions[] =
    "[player]\nhp = 400\nitems = bell, dart 9, blink 9, gust 9, swap 9, flood 3, haste 3, spike 3\n"
    "[terrain lever]\nglyph = L\nlike = wall\n[terrain gate]\nglyph = G\nlike = wall\nopaque = no\n"
    "[terrain gap]\nglyph = g\n[terrain plate]\nglyph = _\n[terrain lamp]\nglyph = l\nlight = 2\n"
    "[terrain secret]\nglyph = S\nlike = wall\nhides = door\n[object crate]\nglyph = O\n"
    "[item bell]\neffect = none\n[item torch]\neffect = none\nlight = 3\n"
    "[monster squire]\nside = friend\nfollows = yes\nhp = 30\nlight = 1\n"
    "[monster hermit]\nside = neutral\nsays = Hush.\n"
    "[monster egg]\nhp = 2\nspeed = 0\nbecomes = brute\ndrops = torch, key\n"
    "[event pull]\nwhen = bump lever, use bell\nrepeat = yes\nchange = gate to gap, gap to gate\n"
    "[event weigh]\nwhen = cover plate, uncover plate with crate\nrepeat = yes\nnoise = 5\n"
    "[event raid]\nwhen = 7 after weigh, turn 40\nif = pull\nrepeat = yes\nspawn = rat in den\n"
    "[event gift]\nwhen = enter den, kill rat\nif = not has key 3\nrepeat = yes\ngive = key\n"
    "[event hire]\nwhen = bump hermit\nchange = hermit to squire here\nspawn = crate in den\n"
    "[event alarm]\nwhen = seen\nif = with squire, raid\nspawn = hound behind\nrouse = yes\n";

static void write_eventful_level(const char *folder, const char *name, const char *other)
{
    char *path = gr_format_text("%s/%s.ini", folder, name);
    char *sections = gr_format_text(
        "[level]\nstrew = squire, hermit, egg, archer, jackal 2, thief, crate 2, torch\n"
        "[terrain way]\nglyph = W\nlike = exit\nto = %s.ini\narrive = den\n"
        "[room den]\nrect = 6,0,4,3\ndark = yes\n",
        other);

    write_level(path, sections, "WW.g.G..l.\nW@O_.S..WW\nL.~..+..WW\n..\"..g^...\nWW...=..L.\n");
    free(sections);
    free(path);
}

const char *write_eventful_game(const char *folder, int variety)
{
    static const char *const moves[] = {"8", "4", "hex"};
    char *path = gr_format_text("%s/game.ini", folder);
    char *text =
        gr_format_text("[game]\nstart = a.ini\n[level]\nmoves = %s\nundo = %s\n%s",
                       moves[variety % 3], variety % 2 ? "yes" : "no", eventful_definitions);

    mkdir(folder, 0700);
    write_file(path, text);
    write_eventful_level(folder, "a", "b");
    write_eventful_level(folder, "b", "a");
    free(text);
    free(path);
    return folder;
}
