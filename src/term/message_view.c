/* Draws the log of messages. */
#include "gridrogue/kit.h"

#include "term/bounds.h"

/*
 * Lays messages out from `first` on, with the first at row `top`, and draws what falls in the
 * area. Those that answer one key share a row where they fit. Returns the rows that they take.
 */
static int32_t flow(gr_canvas *canvas, gr_rect area, const gr_messages *messages, size_t first,
                    int32_t top)
{
    gr_point at = {area.w, top - 1};
    for (size_t i = first; i < messages->list.count; i++) {
        const gr_message *message = &messages->list.at[i];
        char *text = gr_message_text(message);
        const int32_t columns = (int32_t)gr_text_width(text);
        if (i == first || message[-1].batch != message->batch || at.x + columns > area.w)
            at = (gr_point){0, at.y + 1};
        const int32_t rows = columns <= area.w ? 1 : gr_wrapped_rows(text, area.w);
        const int32_t hidden = at.y < area.y ? area.y - at.y : 0;
        const bool latest = message->batch == messages->list.at[messages->list.count - 1].batch;
        if (canvas && hidden < rows)
            gr_canvas_wrap(canvas,
                           (gr_rect){area.x + at.x, at.y + hidden, area.w - at.x, rows - hidden},
                           GR_STYLE(latest ? message->colour : GR_COLOUR_GREY, 0),
                           gr_wrapped_rest(text, area.w, hidden));
        at = (gr_point){at.x + columns + 1, at.y + rows - 1};
        free(text);
    }
    return at.y + 1 - top;
}

/* No more messages can be in view than cover the area's cells, so none before those is laid out. */
static size_t first_in_view(const gr_messages *messages, gr_rect area)
{
    size_t first = messages->list.count;

    for (int64_t cells = (int64_t)area.w * area.h; first > 0 && cells >= 0;) {
        first--;
        cells -= (int64_t)gr_text_width(messages->list.at[first].text) + 1;
    }
    return first;
}

bool gr_messages_draw(const gr_messages *messages, gr_canvas *canvas, gr_rect area)
{
    area = rect_in_bounds(area);

    const size_t count = messages->list.count;
    const size_t first = first_in_view(messages, area);
    const int32_t rows = flow(NULL, area, messages, first, 0);
    flow(canvas, area, messages, first, area.y + GR_MIN(0, area.h - rows));

    size_t fresh = count;
    while (fresh > first && messages->list.at[fresh - 1].batch == messages->batch)
        fresh--;
    return flow(NULL, area, messages, fresh, 0) <= area.h;
}
