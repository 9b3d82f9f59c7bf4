/* The table of the keys of a level file. */
#include "level/ini/schema.h"

#include <assert.h>

#include "level/ini/section_bits.h"
#include "level/ini/value_read.h"

#define HELD_IN(list) GR_SECTION_LIST(struct level, list)

const gr_section_type level_sections[SECTION_COUNT] = {
    [SECTION_LEVEL] = {.name = "level"},
    [SECTION_GAME] = {.name = "game"},
    [SECTION_PLAYER] = {.name = "player"},
    [SECTION_MAP] = {.name = "map"},
    [SECTION_ROOM] = {"room", HELD_IN(rooms), .local = true},
    [SECTION_TERRAIN] = {"terrain", HELD_IN(terrains)},
    [SECTION_MONSTER] = {"monster", HELD_IN(monsters)},
    [SECTION_ITEM] = {"item", HELD_IN(items)},
    [SECTION_OBJECT] = {"object", HELD_IN(objects)},
    [SECTION_CLOUD] = {"cloud", HELD_IN(clouds)},
    [SECTION_UPGRADE] = {"upgrade", HELD_IN(upgrades)},
    [SECTION_STACK] = {"stack", HELD_IN(stacks)},
    [SECTION_CHOICE] = {"choice", HELD_IN(choices)},
    [SECTION_VAULT] = {"vault", HELD_IN(vaults)},
    [SECTION_PLACE] = {"place", HELD_IN(places)},
    [SECTION_EVENT] = {"event", HELD_IN(events)},
    [SECTION_MESSAGE] = {"message", HELD_IN(messages)},
    [SECTION_TEST] = {"test", HELD_IN(tests), .local = true},
};

enum {
    DRAWN_KINDS = TERRAIN | MONSTER | ITEM | OBJECT,
    KINDS = DRAWN_KINDS | CLOUD,
    DEFINITIONS = ROOM | KINDS | UPGRADE | CHOICE | VAULT | PLACE | STACK | EVENT | TEST
};

/* Each list of keywords is in the order of its enum, and ends in NULL. */
static const char *const moves[] = {"4", "8", "hex", NULL};
static const char *const sides[] = {"foe", "friend", "neutral", NULL};
static const char *const rolls[] = {"each", "once", NULL};
static const char *const any_kinds[] = {"none", "monster", "item", NULL};
static const char *const endings[] = {"no", "won", "lost", NULL};

static const char *const behaviours[BEHAVIOUR_COUNT + 1] = {
#define BEHAVIOUR(name, keyword, description) keyword,
#include "level/behaviour_list.h"
#undef BEHAVIOUR
};
static const char *const senses[] = {"sight", "scent", "always", "trail", NULL};
static const char *const traits[] = {"exit",  "liquid", "bare", "navigable",
                                     "cover", "narrow", "pit",  NULL};
static const char *const gaits[GAIT_COUNT + 1] = {"walk", "paws", "smash", "fly", "swim"};
static const char *const states[] = {"asleep", "wandering", NULL};
static const char *const effects[EFFECT_COUNT + 1] = {
#define EFFECT(name, keyword, description) keyword,
#include "level/effect_list.h"
#undef EFFECT
};
static const char *const talents[TALENT_COUNT + 1] = {
#define TALENT(name, keyword, description) keyword,
#include "level/talent_list.h"
#undef TALENT
};

#define IN(type, member) .field = offsetof(struct type, member)
#define LOCATED(type, member) .location_field = offsetof(struct type, member)
#define FROM(least, most) .low = (least), .high = (most)
#define OR(word, value) .blank_word = (word), .blank = (value)
#define COLOUR(type, member)                                                                       \
    GR_VALUE_COLOUR, IN(type, member), .words = gr_colour_names, .preset = "plain"
#define BECOMES(change) VALUE_TERRAIN, IN(terrain_kind, becomes[change]), OR("none", NO_TERRAIN)

/* One row serves all that have a rarity. */
static_assert(offsetof(struct monster_kind, rarity) == offsetof(struct vault, rarity) &&
                  offsetof(struct item_kind, rarity) == offsetof(struct vault, rarity) &&
                  offsetof(struct place, rarity) == offsetof(struct vault, rarity),
              "a rarity follows the kind_info");

/* clang-format off */
const gr_ini_key level_keys[] = {
    {"name", LEVEL, GR_VALUE_NAME, IN(kind_info, name), .otherwise = "the file's name",
     .help = "What the level is called."},
    {"description", LEVEL, GR_VALUE_PROSE, IN(kind_info, description),
     .help = "Told on arrival."},
    {"moves", LEVEL, VALUE_MOVES, IN(level, moves), .words = moves, .preset = "8",
     .help = "The directions of a step. A diagonal needs both cells beside it open. "
             "Hexagons have the four, and ne and sw."},
    {"sight", LEVEL, GR_VALUE_NUMBER, IN(level, sight), FROM(1, 100), .preset = "8",
     .help = "How far the player sees."},
    {"next", LEVEL, GR_VALUE_FILE, IN(level, next), LOCATED(level, next_at),
     .help = "The level that the exit leads to. Without it, the exit wins the game."},
    {"ways", LEVEL, VALUE_WAYS, IN(level, ways),
     .help = "Levels that may follow. The seed gives another of them to each exit that has a way."},
    {"label", LEVEL, GR_VALUE_PROSE, IN(level, label),
     .help = "A few words that an exit to this level tells of it, such as flooded, hounds."},
    {"nemesis", LEVEL, VALUE_WEIGHTED_IDS, IN(level, nemesis), FROM(1, 1), .tags = OF_MONSTERS | ONE_ID,
     .help = "The monster that comes in where the player did, after as many turns as the lead. "
             "It follows the player only if its senses include trail."},
    {"lead", LEVEL, GR_VALUE_NUMBER, IN(level, lead), FROM(0, MAX_LEAD), .preset = "0",
     .help = "The turns that are added to the player's lead on first arriving."},
    {"most_lead", LEVEL, GR_VALUE_NUMBER, IN(level, most_lead), FROM(LEAST_LEAD, MAX_LEAD), .preset = "9999",
     .help = "The longest lead that the player can bring, with the level's own. Any more is lost."},
    {"rumours", LEVEL, GR_VALUE_FLAG, IN(level, rumours), .preset = "no",
     .help = "Whether the player knows roughly where the exits and the rumoured items lie."},
    {"include", LEVEL | GAME, GR_VALUE_INCLUDES,
     .help = "Files whose definitions the level uses."},
    {"bestiary", LEVEL | GAME, GR_VALUE_FLAG, IN(level, uses_bestiary), .preset = "yes",
     .in_includes = true,
     .help = "Whether the level starts with the game's own monsters, items and upgrades."},
    {"mapped", LEVEL, GR_VALUE_FLAG, IN(level, mapped), .preset = "no",
     .help = "Whether the player knows the map and its items on arriving, as suits a puzzle."},
    {"offers", LEVEL, GR_VALUE_NUMBER, IN(level, offers), FROM(0, MAX_OFFERS), .preset = "0",
     .help = "How many upgrades the player chooses among on arriving."},
    {"pursuers", LEVEL, VALUE_WEIGHTED_IDS, IN(level, pursuers), LOCATED(level, pursuers_at),
     FROM(1, 99), .tags = OF_MONSTERS,
     .help = "Monsters that come in behind the player when a prize is taken, and how many."},
    {"undo", LEVEL, GR_VALUE_FLAG, IN(level, undo), .preset = "no",
     .help = "Whether the player may take commands back, or start the level again."},
    {"strew", LEVEL, VALUE_SPAWNS, IN(level, strewn), FROM(1, 10000),
     .tags = OF_TERRAIN | OF_THINGS | OF_STACKS | OF_CHOICES,
     .help = "What to put on bare ground by chance, anywhere or in a room. "
             "Terrain and objects go where they block no way."},
    {"stone", LEVEL, COLOUR(level, mood.stone), .help = "The colour of its walls, in full light."},
    {"ground", LEVEL, COLOUR(level, mood.ground), .help = "Likewise of its floors."},
    {"glow", LEVEL, COLOUR(kind_info, glow), .help = "The colour of the light round the player."},
    {"shade", LEVEL, COLOUR(level, mood.shade),
     .help = "The colour of its shadows, and of what is only remembered."},
    {"pace", LEVEL, GR_VALUE_NUMBER, IN(level, frame_ms), FROM(1, 10000), OR("auto", 0),
     .preset = "auto", .help = "Milliseconds a frame, for gridrogue watch."},
    {"generate", LEVEL, GR_VALUE_WORD, IN(level, recipe.layout), .words = generator_words,
     .preset = "no",
     .help = "Makes a new floor for each seed, in place of a map. The keys below shape it."},
    {"size", LEVEL, VALUE_SIZE, IN(level, recipe), .preset = "56x19", .tags = FOR_GENERATING,
     .help = "Columns and rows."},
    {"depth", LEVEL, GR_VALUE_NUMBER, IN(level, recipe.depth), FROM(1, 999), OR("auto", 0),
     .preset = "auto", .tags = FOR_GENERATING,
     .help = "Decides which definitions are drawn on. Auto is the level's place in its chain."},
    {"monsters", LEVEL, GR_VALUE_NUMBER, IN(level, recipe.monsters), FROM(0, MAX_MONSTERS),
     OR("auto", BY_AREA), .preset = "auto", .tags = FOR_GENERATING,
     .help = "How many are drawn by chance. Auto goes by the area."},
    {"items", LEVEL, GR_VALUE_NUMBER, IN(level, recipe.items), FROM(0, 100000),
     OR("auto", BY_AREA), .preset = "auto", .tags = FOR_GENERATING,
     .help = "Likewise for items."},
    {"vaults", LEVEL, GR_VALUE_NUMBER, IN(level, recipe.vaults), FROM(0, 10000),
     OR("auto", BY_AREA), .preset = "auto", .tags = FOR_GENERATING,
     .help = "Likewise for vaults."},
    {"supplies", LEVEL, VALUE_WEIGHTED_IDS, IN(level, recipe.supplies), FROM(1, 10000),
     .tags = OF_MONSTERS | OF_ITEMS | FOR_GENERATING,
     .help = "What is always there, and how many of each."},
    {"scatter", LEVEL, VALUE_WEIGHTED_IDS, IN(level, recipe.scatter), FROM(1, 100),
     .tags = OF_TERRAIN | FOR_GENERATING,
     .help = "Open terrain, and the percentage of the floor that each covers."},
    {"exits", LEVEL, VALUE_WEIGHTED_IDS, IN(level, recipe.exits), FROM(1, 1),
     .tags = OF_TERRAIN | FOR_GENERATING, .otherwise = "one plain exit",
     .help = "Its exits, which are put far from the start and from each other."},
    {"breaches", LEVEL, VALUE_WEIGHTED_IDS, IN(level, recipe.breaches), FROM(1, 10000),
     .tags = OF_TERRAIN | FOR_GENERATING,
     .help = "Terrain to set in walls that have floor on both sides, and how many cells of each."},

    {"title", GAME, GR_VALUE_NAME, IN(level, story.title), .otherwise = "its first level's name",
     .help = "What the game is called."},
    {"author", GAME, GR_VALUE_NAME, IN(level, story.author), .help = "Who made it."},
    {"start", GAME, GR_VALUE_FILE, IN(level, story.start), .required = true,
     .help = "The first level."},
    {"tutorial", GAME, GR_VALUE_FILE, IN(level, story.tutorial),
     .help = "A level that comes before the first, for a player who has never played the game."},
    {"intro", GAME, GR_VALUE_PROSE, IN(level, story.intro), .help = "Told before the first move."},
    {"won", GAME, GR_VALUE_PROSE, IN(level, story.won), .help = "Told on winning."},
    {"lost", GAME, GR_VALUE_PROSE, IN(level, story.lost), .help = "Told on dying or losing."},

    {"hp", PLAYER, GR_VALUE_NUMBER, IN(level, player.hp), FROM(1, MAX_HP), .preset = "20",
     .help = "Health."},
    {"damage", PLAYER, GR_VALUE_NUMBER, IN(level, player.damage), FROM(0, MAX_HP), .preset = "3",
     .help = "What a blow takes."},
    {"breath", PLAYER, GR_VALUE_NUMBER, IN(level, player.breath), FROM(0, MAX_BREATH), .preset = "0",
     .help = "Points that pay for a sprint, a vault, a shove or a slam. They come back while unseen."},
    {"hearing", PLAYER, GR_VALUE_NUMBER, IN(level, player.hearing), FROM(0, 100), .preset = "0",
     .help = "How far unseen foes are heard. With any, the player also keeps track of the hunt."},
    {"items", PLAYER, VALUE_WEIGHTED_IDS, IN(level, player.items), FROM(1, 99), .tags = OF_ITEMS,
     .help = "What the player starts with, and how many of each."},

    {"rows", MAP, VALUE_ROWS, IN(level, glyph_map), FROM(1, MAX_MAP_SIDE), .required = true,
     .help = "The map, with one start and at least one exit."},

    {"like", KINDS, VALUE_LIKE,
     .help = "Another of its type, from which it takes all but its names, glyph, shown and depth. "
             "Changing what it does gives it a plain description instead."},
    {"name", DEFINITIONS, GR_VALUE_NAME, IN(kind_info, name),
     .otherwise = "the id, with blanks for underscores", .help = "What it is called."},
    {"article", KINDS, GR_VALUE_NAME, IN(kind_info, article),
     .otherwise = "a, an or the, by its name",
     .help = "What comes before the name of one, such as a, some or a pair of. With none, it never has any."},
    {"plural", ITEM, GR_VALUE_NAME, IN(kind_info, plural), .otherwise = "its name, with an s",
     .help = "What several are called."},
    {"glyph", DRAWN_KINDS | STACK | CHOICE, GR_VALUE_GLYPH, IN(kind_info, glyph), OR("none", 0), .preset = "none",
     .help = "What stands for it in rows."},
    {"shown", KINDS, GR_VALUE_GLYPH, IN(kind_info, shown),
     .otherwise = "its glyph, or else as what it is like, or else the first letter of its id", .help = "What the player sees."},
    {"colour", KINDS, COLOUR(kind_info, colour),
     .help = "What it is drawn in. The screen makes it lighter or darker if it would be hard to see."},
    {"background", TERRAIN, COLOUR(terrain_kind, background),
     .help = "What it is drawn on, in full light. Plain is the level's stone or ground."},
    {"glow", KINDS, COLOUR(kind_info, glow), .help = "The colour of its light. Plain is a flame's."},
    {"light", KINDS, GR_VALUE_NUMBER, IN(kind_info, light), FROM(0, MAX_LIGHT), .preset = "0",
     .help = "How far it lights the dark. An item shines where it lies, and while it is carried."},
    {"says", TERRAIN | MONSTER, GR_VALUE_PROSE, IN(kind_info, says),
     .help = "Told on stepping onto it, or on bumping it if it is solid or no foe."},
    {"releases", TERRAIN | MONSTER | ITEM, VALUE_WEIGHTED_IDS, IN(kind_info, releases),
     FROM(1, 500), .tags = OF_CLOUDS,
     .help = "Clouds, and the cells that each fills, when terrain springs, breaks or burns, "
             "a monster is killed, or an item with the effect cloud lands."},
    {"echoes", LEVEL | ROOM | VAULT | PLACE, GR_VALUE_FLAG, IN(kind_info, echoes), .preset = "no",
     .help = "Whether a noise that is made in it carries twice as far."},
    {"dark", LEVEL | ROOM | VAULT | PLACE, GR_VALUE_FLAG, IN(kind_info, dark), .preset = "no",
     .help = "Whether only what is lit, or beside the player, can be seen in it."},

    {"rect", ROOM, VALUE_RECT, IN(room, rect), .required = true,
     .help = "Its cells, counted from 0 at the top left of the map."},

    {"cost", TERRAIN, GR_VALUE_NUMBER, IN(terrain_kind, cost), FROM(0, 9), .preset = "1",
     .tags = DESCRIBED,
     .help = "The turns that a step onto it takes. 0 is solid."},
    {"opaque", TERRAIN, GR_VALUE_FLAG, IN(terrain_kind, opaque), .preset = "no",
     .tags = DESCRIBED,
     .help = "Whether it blocks sight, and hides whoever stands in it."},
    {"harm", TERRAIN, GR_VALUE_NUMBER, IN(terrain_kind, harm), FROM(0, MAX_HP), .preset = "0",
     .tags = DESCRIBED,
     .help = "Damage on entering."},
    {"noise", TERRAIN, GR_VALUE_NUMBER, IN(terrain_kind, noise), FROM(0, 100), .preset = "0",
     .tags = DESCRIBED,
     .help = "How far the player's step onto it is heard."},
    {"patch", TERRAIN, GR_VALUE_NUMBER, IN(terrain_kind, patch), FROM(1, 1000), .preset = "8",
     .help = "The cells in one patch, where it is scattered."},
    {"key", TERRAIN, VALUE_KEY, IN(terrain_kind, key), .otherwise = "key",
     .help = "For what is like locked_door, the only kind of key that opens it."},
    {"traits", TERRAIN, GR_VALUE_WORDS, IN(terrain_kind, traits), .words = traits, OR("none", 0),
     .preset = "bare",
     .tags = DESCRIBED,
     .help = "An exit leads on. Swimmers live in liquid, which keeps no scent. "
             "A trap can be set on what is bare, and pursuers come in on it. "
             "If what is solid is navigable, gridrogue path and walk can start on it, and keep to it. "
             "A player in cover sees out through all cover. "
             "Only the player and what flies can enter what is narrow. "
             "A pit harms whoever is on the cell when it appears."},
    {"opens_to", TERRAIN, BECOMES(WHEN_OPENED), .preset = "none",
     .tags = DESCRIBED,
     .help = "Makes it a door: what a step into it leaves. Only the player can open a solid one."},
    {"closes_to", TERRAIN, BECOMES(WHEN_CLOSED), .preset = "none",
     .tags = DESCRIBED,
     .help = "What closing it makes of it."},
    {"jams_to", TERRAIN, BECOMES(WHEN_JAMMED), .preset = "none",
     .help = "What a spike makes of it."},
    {"breaks_to", TERRAIN, BECOMES(WHEN_BROKEN), .preset = "none",
     .help = "What a monster that smashes leaves of it. If it is solid, that takes three turns."},
    {"springs_to", TERRAIN, BECOMES(WHEN_SPRUNG), .preset = "none",
     .tags = DESCRIBED,
     .help = "Makes it a trap: what it becomes once it has done harm."},
    {"floods_to", TERRAIN, BECOMES(WHEN_FLOODED), .otherwise = "water",
     .help = "What a flood makes of it, if it is open ground and no exit."},
    {"burns_to", TERRAIN, BECOMES(WHEN_BURNT), .preset = "none",
     .help = "Lets fire spread to it: what the fire leaves."},
    {"hides", TERRAIN, BECOMES(WHEN_FOUND), .preset = "none", .tags = DESCRIBED,
     .help = "Makes solid terrain a secret: what it becomes when it is bumped, or waited beside."},
    {"passes_for", TERRAIN, VALUE_TERRAIN, IN(terrain_kind, passes_for), .otherwise = "wall",
     .help = "What the player takes a secret for until then."},
    {"to", TERRAIN, GR_VALUE_FILE, IN(terrain_kind, to), LOCATED(terrain_kind, to_at),
     .otherwise = "the level's next", .help = "The level that an exit leads to."},
    {"way", TERRAIN, GR_VALUE_NUMBER, IN(terrain_kind, way), FROM(1, MAX_WAYS), OR("none", 0),
     .preset = "none", .help = "Instead, which of the level's ways it takes, once they are shuffled."},
    {"lead", TERRAIN, GR_VALUE_NUMBER, IN(terrain_kind, lead), FROM(-MAX_LEAD, MAX_LEAD), .preset = "0",
     .help = "The turns that taking an exit adds to the player's lead, even beyond most_lead."},
    {"arrive", TERRAIN, GR_VALUE_NAME, IN(terrain_kind, arrive), LOCATED(terrain_kind, arrive_at),
     .otherwise = "the start", .help = "The room of that level in which the player arrives."},
    {"if", TERRAIN, VALUE_CONDITIONS, IN(terrain_kind, conditions), .tags = DESCRIBED,
     .help = "What must hold for the player to leave by an exit."},
    {"refusal", TERRAIN, GR_VALUE_PROSE, IN(terrain_kind, refusal),
     .help = "Told on trying to leave while that does not hold."},

    {"hp", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, hp), FROM(1, MAX_HP), .preset = "4",
     .help = "Health."},
    {"damage", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, damage), FROM(0, MAX_HP), .preset = "1",
     .help = "What a blow or a shot takes. A charge takes twice that."},
    {"speed", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, speed), FROM(0, 400), .preset = "100",
     .tags = DESCRIBED, .help = "The player's is 100."},
    {"behaviour", MONSTER, GR_VALUE_WORD, IN(monster_kind, behaviour), .words = behaviours,
     .preset = "chase", .tags = DESCRIBED, .help = "How it hunts."},
    {"senses", MONSTER, GR_VALUE_WORDS, IN(monster_kind, senses), .words = senses,
     .preset = "sight",
     .tags = DESCRIBED,
     .help = "How it finds the player. With always, it hunts from the first turn. "
             "With trail, it follows scent however old, and casts about where that breaks."},
    {"gait", MONSTER, GR_VALUE_WORD, IN(monster_kind, gait), .words = gaits, .preset = "walk",
     .tags = DESCRIBED, .help = "How it moves."},
    {"state", MONSTER, GR_VALUE_WORD, IN(monster_kind, state), .words = states,
     .preset = "wandering",
     .help = "How it starts where its glyph is drawn."},
    {"range", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, range), FROM(1, MAX_RANGE), .preset = "6",
     .help = "The reach of its shot, charge or alarm."},
    {"group", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, group), FROM(1, 20), .preset = "1",
     .help = "How many a generated floor puts together."},
    {"asleep", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, asleep), FROM(0, 100), .preset = "50",
     .help = "The percentage that start asleep on a generated floor."},
    {"side", MONSTER, GR_VALUE_WORD, IN(monster_kind, side), .words = sides, .preset = "foe",
     .tags = DESCRIBED,
     .help = "A friend fights foes if it does damage, and they fight it. "
             "What is neutral is left alone. A step into either is no blow."},
    {"follows", MONSTER, GR_VALUE_FLAG, IN(monster_kind, follows), .preset = "no", .tags = DESCRIBED,
     .help = "Whether it goes on to other levels: a foe if it is at the player's heels, "
             "and any other, which keeps with the player once they have met, if it is near."},
    {"cone", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, cone), FROM(1, 360), OR("none", 0),
     .preset = "none",
     .help = "The degrees that it sees ahead while it wanders. Until it notices the player, a blow on it is an ambush."},
    {"lunge", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, lunge), FROM(1, 99), OR("none", 0),
     .preset = "none",
     .help = "After so many steps at the player's heels it signals, and then steps and strikes at once."},
    {"gains", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, gains), FROM(1, 99), OR("no", 0),
     .preset = "no",
     .help = "While it hunts from three steps or more, it gains one step in every so many turns."},
    {"recovers", MONSTER, GR_VALUE_NUMBER, IN(monster_kind, recovers), FROM(1, 999), OR("no", 0),
     .preset = "no", .help = "Instead of dying, it lies for so many turns and rises in full health."},
    {"immune", MONSTER, GR_VALUE_FLAG, IN(monster_kind, immune), .preset = "no",
     .help = "Whether clouds do nothing to it."},
    {"leaves", MONSTER, VALUE_WEIGHTED_IDS, IN(monster_kind, leaves), FROM(1, 1), .tags = OF_CLOUDS | ONE_ID,
     .help = "A cloud that it leaves on each cell that it steps off while it is on the hunt."},
    {"drops", MONSTER, VALUE_WEIGHTED_IDS, IN(monster_kind, drops), FROM(1, 99), .tags = OF_ITEMS,
     .help = "What it leaves when it is killed, and how many of each."},
    {"becomes", MONSTER, VALUE_WEIGHTED_IDS, IN(monster_kind, becomes), FROM(1, 1),
     .tags = OF_MONSTERS | ONE_ID, .help = "The monster that takes its place when it is killed."},

    {"effect", ITEM, GR_VALUE_WORD, IN(item_kind, effect), .words = effects, .preset = "heal",
     .tags = DESCRIBED, .help = "What it does."},
    {"power", ITEM, GR_VALUE_NUMBER, IN(item_kind, power), FROM(0, MAX_HP), .preset = "5",
     .tags = DESCRIBED, .help = "The strength of its effect."},
    {"range", ITEM, GR_VALUE_NUMBER, IN(item_kind, range), FROM(1, MAX_RANGE), .preset = "6",
     .help = "The reach of its effect."},
    {"count", ITEM, GR_VALUE_NUMBER, IN(item_kind, count), FROM(1, 99), .preset = "1",
     .help = "How many are found together."},
    {"rumoured", ITEM, GR_VALUE_FLAG, IN(item_kind, rumoured), .preset = "no",
     .help = "Whether a level's rumours tell roughly where it lies."},

    {"lasts", CLOUD, GR_VALUE_NUMBER, IN(cloud_kind, lasts), FROM(1, 999), .preset = "6",
     .help = "The turns for which it stays."},
    {"opaque", CLOUD, GR_VALUE_FLAG, IN(cloud_kind, opaque), .preset = "no",
     .help = "Whether it blocks sight, and hides whoever stands in it."},
    {"harm", CLOUD, GR_VALUE_NUMBER, IN(cloud_kind, harm), FROM(0, MAX_HP), .preset = "0",
     .help = "Damage to whoever ends a turn in it."},
    {"sleep", CLOUD, GR_VALUE_NUMBER, IN(cloud_kind, sleep), FROM(0, 999), .preset = "0",
     .help = "The turns for which a monster sleeps that ends a turn in it."},
    {"masks_scent", CLOUD, GR_VALUE_FLAG, IN(cloud_kind, masks_scent), .preset = "no",
     .help = "Whether it wipes out the scent under it."},
    {"burns", CLOUD, GR_VALUE_FLAG, IN(cloud_kind, burns), .preset = "no",
     .help = "Whether it is a fire, which spreads a cell a turn to all that has burns_to."},
    {"burns_to", CLOUD, VALUE_WEIGHTED_IDS, IN(cloud_kind, burns_to), FROM(1, 1), .tags = OF_CLOUDS | ONE_ID,
     .help = "The cloud that a fire makes of it."},
    {"fades_to", CLOUD, VALUE_WEIGHTED_IDS, IN(cloud_kind, fades_to), FROM(1, 1), .tags = OF_CLOUDS | ONE_ID,
     .help = "The cloud that it leaves when its time is up."},

    {"talent", UPGRADE, GR_VALUE_WORD, IN(upgrade_kind, talent), .words = talents, .required = true,
     .tags = DESCRIBED,
     .help = "What it improves."},
    {"power", UPGRADE, GR_VALUE_NUMBER, IN(upgrade_kind, power), FROM(0, MAX_HP), .preset = "1",
     .tags = DESCRIBED,
     .help = "By how much."},
    {"if", UPGRADE, VALUE_CONDITIONS, IN(upgrade_kind, conditions), .tags = DESCRIBED,
     .help = "What must hold for its talent to work."},
    {"family", UPGRADE, GR_VALUE_NAME, IN(upgrade_kind, family),
     .help = "The upgrades that it goes well with. An offer has as many families as it can."},

    {"of", STACK, VALUE_WEIGHTED_IDS, IN(stack, of), FROM(1, 1), .required = true,
     .tags = OF_TERRAIN | OF_THINGS | OF_START,
     .help = "One terrain, or else floor; perhaps an item; and perhaps a monster, an object or "
             "start, which is the player."},

    {"of", CHOICE, VALUE_WEIGHTED_IDS, IN(choice, of), FROM(1, 10000),
     .tags = OF_TERRAIN | OF_THINGS | OF_STACKS,
     .help = "What its glyph may become, and the weight of each."},
    {"deal", CHOICE, VALUE_WEIGHTED_IDS, IN(choice, deal), FROM(1, 10000),
     .tags = OF_TERRAIN | OF_THINGS | OF_STACKS,
     .help = "Instead, exactly what is shared among its cells in a map or a vault. The rest are floor."},
    {"any", CHOICE, GR_VALUE_WORD, IN(choice, any), .words = any_kinds, .preset = "none",
     .help = "Instead, any monster or item that a generated floor of this depth could have."},
    {"deeper", CHOICE, GR_VALUE_NUMBER, IN(choice, deeper), FROM(-999, 999), .preset = "0",
     .help = "What is added to that depth."},
    {"roll", CHOICE, GR_VALUE_WORD, IN(choice, roll), .words = rolls, .preset = "each",
     .help = "Whether each of its cells has a result of its own, or all on a floor have one."},

    {"when", EVENT, VALUE_TRIGGERS, IN(event, when), .required = true,
     .help = "What sets it off. Any one of several will do."},
    {"if", EVENT, VALUE_CONDITIONS, IN(event, conditions),
     .help = "What must all hold at that time, or the trigger is dropped."},
    {"repeat", EVENT, GR_VALUE_FLAG, IN(event, repeats), .preset = "no",
     .help = "Whether it can fire more than once on a level."},
    {"say", EVENT, GR_VALUE_PROSE, IN(event, say), .help = "Told when it fires."},
    {"take", EVENT, VALUE_ITEM_AMOUNTS, IN(event, take), FROM(1, 9999),
     .help = "What it takes from the player, who need not have it all."},
    {"give", EVENT, VALUE_ITEM_AMOUNTS, IN(event, give), FROM(1, 9999),
     .help = "What it gives the player."},
    {"change", EVENT, VALUE_CHANGES, IN(event, changes), .tags = OF_TERRAIN | OF_MONSTERS,
     .help = "Terrain or monsters that it turns into others, all at once."},
    {"spawn", EVENT, VALUE_SPAWNS, IN(event, spawns), FROM(1, 10000), .tags = OF_THINGS | OF_CLOUDS,
     .help = "Monsters, items, objects or cells of a cloud that it adds, as far as there is room."},
    {"heal", EVENT, GR_VALUE_NUMBER, IN(event, heal), FROM(0, MAX_HP), .preset = "0",
     .help = "The health that it gives back to the player."},
    {"breath", EVENT, GR_VALUE_NUMBER, IN(event, breath), FROM(-MAX_BREATH, MAX_BREATH), .preset = "0",
     .help = "Likewise for breath. None is given back after a sprint that took no time."},
    {"lead", EVENT, GR_VALUE_NUMBER, IN(event, lead), FROM(-MAX_LEAD, MAX_LEAD), .preset = "0",
     .help = "The turns that it adds to the lead. A nemesis that has come is held up instead."},
    {"harm", EVENT, GR_VALUE_NUMBER, IN(event, harm), FROM(0, MAX_HP), .preset = "0",
     .help = "Damage to each foe that is here, or beside it."},
    {"daze", EVENT, GR_VALUE_NUMBER, IN(event, daze), FROM(0, 99), .preset = "0",
     .help = "The turns that each of those loses."},
    {"noise", EVENT, GR_VALUE_NUMBER, IN(event, noise), FROM(0, 100), .preset = "0",
     .help = "How far from here it is heard."},
    {"rouse", EVENT, GR_VALUE_FLAG, IN(event, rouses), .preset = "no",
     .help = "Whether every foe on the floor wakes, and from then on knows where the player is."},
    {"end", EVENT, GR_VALUE_WORD, IN(event, ending), .words = endings, .preset = "no",
     .help = "Whether it ends the game, and how."},

    {"text", MESSAGE, GR_VALUE_PROSE, IN(message, text), LOCATED(message, text_at), .required = true,
     .help = "What is told in place of the program's sentence. If it is empty, nothing is."},

    {"depth", MONSTER | ITEM, GR_VALUE_RANGE, IN(vault, rarity.depth), FROM(1, 999), OR("none", 0),
     .preset = "none", .help = "The generated floors on which it may be found."},
    {"depth", VAULT | PLACE, GR_VALUE_RANGE, IN(vault, rarity.depth), FROM(1, 999), OR("none", 0),
     .preset = "1-999", .help = "The generated floors on which it may be used."},
    {"weight", MONSTER | ITEM | VAULT | PLACE, GR_VALUE_NUMBER, IN(vault, rarity.weight),
     FROM(1, 10000), .preset = "10", .help = "How often it is drawn, against the others."},

    {"always", VAULT, GR_VALUE_FLAG, IN(vault, always), .preset = "no",
     .help = "Whether it is on every floor of its depths. "
             "Of several that hold the start, the seed picks one by weight."},
    {"layout", PLACE, GR_VALUE_WORD, IN(place, layout), .words = layout_words, .preset = "any",
     .help = "The floors that it suits."},
    {"fill", PLACE, VALUE_WEIGHTED_IDS, IN(place, fill), FROM(1, 100), .tags = OF_TERRAIN,
     .help = "Harmless open terrain, and the percentage of its floor that each covers."},
    {"doors", PLACE, VALUE_TERRAIN, IN(place, doors), OR("none", NO_TERRAIN), .preset = "none",
     .help = "What stands in each of its doorways. It must not be solid."},

    {"description", DEFINITIONS, GR_VALUE_PROSE, IN(kind_info, description),
     .help = "Told on looking at it. A kind without one gets a plain one."},

    {"rows", VAULT, VALUE_ROWS, IN(vault, glyph_map), FROM(1, MAX_VAULT_SIDE), .required = true,
     .help = "The piece, which may hold the start. A blank leaves the floor as it was."},

    {"play", TEST, GR_VALUE_SCRIPT, IN(level_test, play), LOCATED(level_test, play_at),
     .help = "Commands, as for gridrogue play --text."},
    {"expect", TEST, GR_VALUE_SCRIPT, IN(level_test, expect), LOCATED(level_test, expect_at),
     .required = true, .help = "What must then hold, such as state=won hp>=10 has key happened alarm."},
    {"seed", TEST, GR_VALUE_NUMBER, IN(level_test, seed), FROM(0, INT32_MAX), .preset = "0",
     .help = "The seed of the game."},
};
/* clang-format on */

const size_t level_key_count = GR_COUNT_OF(level_keys);

const gr_ini_schema level_schema = {GR_SCHEMA(level_sections, level_keys),
                                    .own_types = level_value_types, .manual = "gridrogue-level(5)"};

const gr_ini_key *key_find(enum section_type section, const char *name)
{
    return gr_schema_key(&level_schema, section, name);
}

const gr_ini_entry *level_setting(const gr_ini_document *document, const char *key)
{
    const gr_ini_section *settings = gr_document_section(document, SECTION_LEVEL, "");

    return settings ? gr_section_entry(settings, key) : NULL;
}
