/* The kinds of map that a level can ask to have generated. */
#include "level/generate/styles.h"

#define GENERATORS "rooms", "caves", "maze", "halls", "town", "cavern"

const char *const generator_words[LAYOUT_COUNT + 1] = {"no", GENERATORS};
const char *const layout_words[LAYOUT_COUNT + 1] = {"any", GENERATORS};

/* clang-format off */
const struct style styles[LAYOUT_COUNT] = {
    [LAYOUT_ROOMS] = {"Rooms", GR_MAP_ROOMS, .has_rooms = true, .names = {
        {"hall", "Hall"}, {"cellar", "Cellar"}, {"store", "Storeroom"},
        {"gallery", "Gallery"}, {"cell", "Cell"}, {"chapel", "Chapel"},
        {"kitchen", "Kitchen"}, {"study", "Study"}, {"workshop", "Workshop"},
        {"lodge", "Lodge"}}},
    [LAYOUT_CAVES] = {"Caves", GR_MAP_CAVES, .has_rooms = false, .names = {
        {"cavern", "Cavern"}, {"grotto", "Grotto"}, {"hollow", "Hollow"},
        {"den", "Den"}, {"rift", "Rift"}, {"burrow", "Burrow"},
        {"shelf", "Shelf"}, {"quarry", "Quarry"}, {"gully", "Gully"},
        {"dome", "Dome"}}},
    [LAYOUT_MAZE] = {"Maze", GR_MAP_MAZE, .has_rooms = false, .names = {
        {"coils", "Coils"}, {"knot", "Knot"}, {"tangle", "Tangle"},
        {"warren", "Warren"}, {"alleys", "Alleys"}, {"turnings", "Turnings"},
        {"lanes", "Lanes"}, {"snarl", "Snarl"}, {"windings", "Windings"},
        {"narrows", "Narrows"}}},
    [LAYOUT_HALLS] = {"Halls", GR_MAP_HALLS, .has_rooms = true, .names = {
        {"nave", "Nave"}, {"cloister", "Cloister"}, {"atrium", "Atrium"},
        {"rotunda", "Rotunda"}, {"refectory", "Refectory"}, {"colonnade", "Colonnade"},
        {"basilica", "Basilica"}, {"crypt", "Crypt"}, {"court", "Court"},
        {"vestibule", "Vestibule"}}},
    [LAYOUT_TOWN] = {"Town", GR_MAP_TOWN, .has_rooms = true, .names = {
        {"inn", "Inn"}, {"smithy", "Smithy"}, {"bakery", "Bakery"},
        {"tannery", "Tannery"}, {"cottage", "Cottage"}, {"stable", "Stable"},
        {"brewery", "Brewery"}, {"granary", "Granary"}, {"chandlery", "Chandlery"},
        {"shrine", "Shrine"}}},
    [LAYOUT_CAVERN] = {"Cavern", GR_MAP_CAVERN, .has_rooms = false, .names = {
        {"shore", "Shore"}, {"strand", "Strand"}, {"shingle", "Shingle"},
        {"ledge", "Ledge"}, {"basin", "Basin"}, {"cove", "Cove"},
        {"bank", "Bank"}, {"sump", "Sump"}, {"landing", "Landing"},
        {"shallows", "Shallows"}}},
};
/* clang-format on */
