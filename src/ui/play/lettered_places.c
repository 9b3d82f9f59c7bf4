/* Matches the places that are known now with those that were last listed. */
#include "ui/play/lettered_places.h"

#include "rules/rumours.h"
#include "ui/play/view_state.h"

typedef bool place_test(const struct destination *before, const struct destination *now);

static bool is_unchanged(const struct destination *before, const struct destination *now)
{
    return before->what == now->what && gr_point_equal(before->at, now->at);
}

bool is_same_place(const struct destination *before, const struct destination *now)
{
    const int32_t blur = before->rumoured ? RUMOUR_BLUR : 0;

    return before->what == now->what && abs(before->at.x - now->at.x) <= blur &&
           abs(before->at.y - now->at.y) <= blur;
}

static bool is_anywhere(const struct destination *before, const struct destination *now)
{
    (void)before, (void)now;
    return true;
}

/* Moves each of the `waiting` to the first gap whose last holder passes the test with it. */
static void fill_gaps(destination_list lettered, const struct destination *before,
                      destination_list waiting, place_test *suits)
{
    GR_LIST_EACH (place, waiting) {
        for (size_t i = 0; i < lettered.count && place->what; i++) {
            if (!lettered.at[i].what && suits(&before[i], place)) {
                lettered.at[i] = *place;
                place->what = NULL;
            }
        }
    }
}

void letter_places(destination_list *lettered, destination_list known)
{
    const destination_list before = *lettered;

    *lettered = (destination_list){0};
    while (lettered->count < GR_MIN(before.count, (size_t)MENU_LETTERS))
        GR_LIST_ADD(*lettered, (struct destination){0});
    fill_gaps(*lettered, before.at, known, is_unchanged);
    fill_gaps(*lettered, before.at, known, is_same_place);
    fill_gaps(*lettered, before.at, known, is_anywhere);
    GR_LIST_EACH (place, known)
        if (place->what)
            GR_LIST_ADD(*lettered, *place);
    free(before.at);
    free(known.at);
}
