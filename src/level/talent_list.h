/*
 * What an upgrade can improve, each talent with its name, its keyword and its default description.
 * The rule that a talent bends asks actor_talent for its power.
 *
 * Whoever includes this list defines TALENT first, so it has no guard.
 */
TALENT(TALENT_HEALTH, "health", "You have more health.")
TALENT(TALENT_DAMAGE, "damage", "Your blows do more damage.")
TALENT(TALENT_ARMOUR, "armour", "Blows and arrows do less damage to you.")
TALENT(TALENT_AMBUSH, "ambush", "Sleepers take more damage.")
TALENT(TALENT_QUIET, "quiet", "Your steps and fights are heard less far.")
TALENT(TALENT_WADING, "wading", "Water slows you less.")
TALENT(TALENT_SCENTLESS, "scentless", "You leave no scent.")
TALENT(TALENT_LIGHT_FEET, "light_feet", "Traps do not spring under you.")
TALENT(TALENT_THROWING, "throwing", "Darts do more damage.")
TALENT(TALENT_HEALING, "healing", "Each descent heals you.")
TALENT(TALENT_BREATH, "breath", "You have more breath.")
TALENT(TALENT_HEARING, "hearing", "You hear foes from further off.")
TALENT(TALENT_NIGHT_EYES, "night_eyes", "You see further in the dark.")
TALENT(TALENT_HIDDEN, "hidden", "Only those beside you can see you.")
TALENT(TALENT_SURPRISE, "surprise",
       "A blow is an ambush if the foe is dazed, or is not hunting you.")
TALENT(TALENT_IMMUNE, "immune", "Fire and gas do you no harm.")
TALENT(TALENT_SNARING, "snaring", "A foe that the ground hurts is dazed.")
TALENT(TALENT_CLOSING, "closing", "Doors close behind you.")
TALENT(TALENT_NONE, "none", "")
