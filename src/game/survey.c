/* Auto-explore with nobody else about. */
#include "game/survey.h"

#include "level/memory.h"

static void look_about(struct survey *survey)
{
    size_t count;

    must_fit(gr_sight_cast(survey->sight, survey->at, survey->radius));
    const gr_point *seen = gr_sight_cells(survey->sight, &count);
    must_fit(gr_explorer_reveal(survey->explorer, seen, count));
}

struct survey survey_start(const gr_grid *grid, gr_point from, int32_t radius)
{
    struct survey survey = {must_have(gr_sight_new(grid)), must_have(gr_explorer_new(grid, radius)),
                            radius, from};

    look_about(&survey);
    return survey;
}

bool survey_step(struct survey *survey)
{
    gr_point next;

    if (must_fit(gr_explorer_step(survey->explorer, survey->at, &next)) != GR_OK)
        return false;
    survey->at = next;
    look_about(survey);
    return true;
}

void survey_free(struct survey *survey)
{
    gr_explorer_free(survey->explorer);
    gr_sight_free(survey->sight);
}
