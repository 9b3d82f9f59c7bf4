/*
 * The triggers that start with a keyword. Each has its name, its keyword, the sections in which its
 * subject may be defined, and its forms as an author is told them.
 *
 * Whoever includes this list defines TRIGGER first, so it has no guard.
 */
TRIGGER(TRIGGER_ARRIVE, "arrive", 0, "arrive")
TRIGGER(TRIGGER_ENTER, "enter", ANY_ROOM, "enter ROOM")
TRIGGER(TRIGGER_STEP, "step", TERRAIN, "step TERRAIN")
TRIGGER(TRIGGER_BUMP, "bump", TERRAIN | MONSTER, "bump TERRAIN, bump MONSTER")
TRIGGER(TRIGGER_TAKE, "take", ITEM, "take ITEM")
TRIGGER(TRIGGER_USE, "use", ITEM, "use ITEM")
TRIGGER(TRIGGER_KILL, "kill", MONSTER, "kill [MONSTER]")
TRIGGER(TRIGGER_SEEN, "seen", 0, "seen")
TRIGGER(TRIGGER_TURN, "turn", 0, "turn N")
TRIGGER(TRIGGER_COVER, "cover", TERRAIN, "cover TERRAIN [with OBJECT]")
TRIGGER(TRIGGER_UNCOVER, "uncover", TERRAIN, "uncover TERRAIN [with OBJECT]")
TRIGGER(TRIGGER_WAIT, "wait", 0, "wait")
TRIGGER(TRIGGER_HIT, "hit", 0, "hit")
TRIGGER(TRIGGER_AMBUSH, "ambush", 0, "ambush")
TRIGGER(TRIGGER_HURT, "hurt", 0, "hurt")
TRIGGER(TRIGGER_SPRINT, "sprint", 0, "sprint")
TRIGGER(TRIGGER_VAULT, "vault", 0, "vault")
TRIGGER(TRIGGER_SHOVE, "shove", 0, "shove")
TRIGGER(TRIGGER_SLAM, "slam", 0, "slam")
