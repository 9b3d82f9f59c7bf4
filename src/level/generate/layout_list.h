/*
 * The kinds of map that a level can ask to have generated. Each has its name, its keyword, and then
 * what struct style holds: a title, a kind of map, whether it has rooms, and ten names for those.
 *
 * Whoever includes this list defines LAYOUT first, so it has no guard.
 */
/* clang-format off */
LAYOUT(LAYOUT_ROOMS, "rooms", "Rooms", GR_MAP_ROOMS, true,
    {"hall", "Hall"}, {"cellar", "Cellar"}, {"store", "Storeroom"},
    {"gallery", "Gallery"}, {"cell", "Cell"}, {"chapel", "Chapel"},
    {"kitchen", "Kitchen"}, {"study", "Study"}, {"workshop", "Workshop"},
    {"lodge", "Lodge"})
LAYOUT(LAYOUT_CAVES, "caves", "Caves", GR_MAP_CAVES, false,
    {"cavern", "Cavern"}, {"grotto", "Grotto"}, {"hollow", "Hollow"},
    {"den", "Den"}, {"rift", "Rift"}, {"burrow", "Burrow"},
    {"shelf", "Shelf"}, {"quarry", "Quarry"}, {"gully", "Gully"},
    {"dome", "Dome"})
LAYOUT(LAYOUT_MAZE, "maze", "Maze", GR_MAP_MAZE, false,
    {"coils", "Coils"}, {"knot", "Knot"}, {"tangle", "Tangle"},
    {"warren", "Warren"}, {"alleys", "Alleys"}, {"turnings", "Turnings"},
    {"lanes", "Lanes"}, {"snarl", "Snarl"}, {"windings", "Windings"},
    {"narrows", "Narrows"})
LAYOUT(LAYOUT_HALLS, "halls", "Halls", GR_MAP_HALLS, true,
    {"nave", "Nave"}, {"cloister", "Cloister"}, {"atrium", "Atrium"},
    {"rotunda", "Rotunda"}, {"refectory", "Refectory"}, {"colonnade", "Colonnade"},
    {"basilica", "Basilica"}, {"crypt", "Crypt"}, {"court", "Court"},
    {"vestibule", "Vestibule"})
LAYOUT(LAYOUT_TOWN, "town", "Town", GR_MAP_TOWN, true,
    {"inn", "Inn"}, {"smithy", "Smithy"}, {"bakery", "Bakery"},
    {"tannery", "Tannery"}, {"cottage", "Cottage"}, {"stable", "Stable"},
    {"brewery", "Brewery"}, {"granary", "Granary"}, {"chandlery", "Chandlery"},
    {"shrine", "Shrine"})
LAYOUT(LAYOUT_CAVERN, "cavern", "Cavern", GR_MAP_CAVERN, false,
    {"shore", "Shore"}, {"strand", "Strand"}, {"shingle", "Shingle"},
    {"ledge", "Ledge"}, {"basin", "Basin"}, {"cove", "Cove"},
    {"bank", "Bank"}, {"sump", "Sump"}, {"landing", "Landing"},
    {"shallows", "Shallows"})
/* clang-format on */
