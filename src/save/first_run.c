/* Each game whose tutorial has been given has an empty file in the state folder. */
#include "save/first_run.h"

#include "save/slot_names.h"

/* If that cannot be written, there is no tutorial, rather than one on every run. */
bool claim_tutorial(const struct adventure *adventure)
{
    if (!adventure->tutorial)
        return false;

    char *title = unique_file_name(adventure_title(adventure));
    char *name = gr_format_text("taught/%s", title);
    char *path = gr_state_path(name);
    const bool is_first = !gr_file_status(path).mode;

    if (is_first)
        gr_make_folders(path);
    FILE *mark = is_first ? fopen(path, "w") : NULL;
    const bool claimed = mark && fclose(mark) == 0;
    free(path);
    free(name);
    free(title);
    return claimed;
}
