/* Words what the cursor is for, and what is under it. */
#include "ui/play/cursor_text.h"

#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"
#include "ui/words/narration.h"
#include "ui/words/phrases.h"

char *cursor_text(struct navigator *navigator, const struct view_state *view)
{
    const struct game *game = navigator->game;
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    if (view->authoring.marked) {
        const gr_rect rect = rect_between(view->authoring.corner, view->cursor);
        fprintf(out, "rect = %d, %d, %d, %d\n", rect.x, rect.y, rect.w, rect.h);
    }
    if (view->cursor_mode == CURSOR_AIM) {
        const struct phrase_args args = {.what = &view->aimed->info};
        const enum refusal refusal = item_check(game, view->aimed, view->cursor);
        char *reason = refusal != ACCEPTED && !gr_point_equal(view->cursor, game->player.at)
                           ? word_sentence(game, refusal_sentence(refusal), args)
                           : NULL;

        write_phrase(out, "Aim {what}. ", args);
        fprintf(out, "%s\n", reason ? reason : "");
        free(reason);
    }
    if (view->cursor_mode == CURSOR_FLEE)
        fputs("Flee where? You will stop before any blow could land.\n", out);
    uint32_t room;
    if (view->authoring.revealed && !player_has_seen(game, view->cursor) &&
        gr_quadtree_at(game->rooms, view->cursor, &room))
        write_phrase(out, "{name}. {about}\n",
                     (struct phrase_args){.what = &game->floor->rooms.at[room].info});
    describe_cell(out, game, view->cursor);
    describe_marks(out, navigator, view->cursor);
    return gr_strbuf_close(&buffer);
}
