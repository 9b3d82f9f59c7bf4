/*
 * The ways in which a monster can hunt, each with its name, its keyword and its default
 * description. rules/monsters/behaviours.c carries them out.
 *
 * Whoever includes this list defines BEHAVIOUR first, so it has no guard.
 */
BEHAVIOUR(BEHAVIOUR_CHASE, "chase", "It takes the shortest way to you.")
BEHAVIOUR(BEHAVIOUR_PACK, "pack", "Its pack splits up to come at you by different ways.")
BEHAVIOUR(BEHAVIOUR_PATROL, "patrol",
          "It walks the rooms, and searches from where it last saw you.")
BEHAVIOUR(BEHAVIOUR_SHOOT, "shoot", "It keeps its distance, aims for a turn, and shoots.")
BEHAVIOUR(BEHAVIOUR_STEAL, "steal", "It takes an item and flees.")
BEHAVIOUR(BEHAVIOUR_CHARGE, "charge", "It signals, then rushes in a line.")
BEHAVIOUR(BEHAVIOUR_ALARM, "alarm", "It cries out to wake others, and keeps away.")
BEHAVIOUR(BEHAVIOUR_STALK, "stalk", "It moves only while you cannot see it.")
