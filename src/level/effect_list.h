/*
 * What an item can do, each effect with its name, its keyword and its default description.
 * rules/item_effects.c carries them out.
 *
 * Whoever includes this list defines EFFECT first, so it has no guard.
 */
EFFECT(EFFECT_KEY, "key", "It opens one lock that it fits, and is used up.")
EFFECT(EFFECT_PRIZE, "prize", "The exit is shut until you take it, and taking it wakes everything.")
EFFECT(EFFECT_HEAL, "heal", "It heals you.")
EFFECT(EFFECT_HASTE, "haste", "For a while, you act twice in each turn.")
EFFECT(EFFECT_MAP, "map", "It shows the whole of this floor.")
EFFECT(EFFECT_SPIKE, "spike", "It jams the doors beside you.")
EFFECT(EFFECT_SMOKE, "smoke", "It hides you in smoke.")
EFFECT(EFFECT_GUST, "gust", "It hurls away the monsters beside you.")
EFFECT(EFFECT_BLINK, "blink", "It takes you at once to a place in sight.")
EFFECT(EFFECT_SWAP, "swap", "You and a monster in sight change places.")
EFFECT(EFFECT_DART, "dart", "Throw it to hurt a monster.")
EFFECT(EFFECT_DECOY, "decoy", "Throw it, and its noise draws the monsters that are not beside you.")
EFFECT(EFFECT_SLEEP, "sleep", "It puts a monster and those beside it to sleep.")
EFFECT(EFFECT_TRAP, "trap", "It sets a trap.")
EFFECT(EFFECT_FLOOD, "flood", "It makes a pool of water.")
EFFECT(EFFECT_NONE, "none", "")
EFFECT(EFFECT_CLOUD, "cloud", "Throw it, and it bursts.")
EFFECT(EFFECT_UPGRADE, "upgrade", "Take it to choose an upgrade.")
