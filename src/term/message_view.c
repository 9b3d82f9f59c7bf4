/* Draws the log of messages. */
#include "gridrogue/kit.h"

#include <string.h>

#include "term/bounds.h"

/* Messages being laid out in an area, and drawn where they fall in it if there is a canvas. */
struct flow {
    gr_canvas *canvas;
    gr_rect area;
    bool runs_on; /* a message may start on one row and go on to the next, as in a paragraph */
    gr_point at;  /* where the next would start; the column counts from the area's left */
};

static void flow_text(struct flow *flow, const char *text, gr_style style)
{
    const gr_rect area = flow->area;
    const size_t needed = flow->runs_on ? strcspn(text, " ") : gr_text_width(text);

    if (flow->at.x > 0 && (size_t)flow->at.x + needed > (size_t)GR_MAX(area.w, 0))
        flow->at = (gr_point){0, flow->at.y + 1};
    while (*text) {
        const char *rest = gr_wrapped_rest(text, area.w - flow->at.x, 1);
        char *row = gr_format_text("%.*s", (int)(rest - text), text);

        for (char *end = row + strlen(row); end > row && strchr(" \n", end[-1]);)
            *--end = '\0';
        if (flow->canvas && flow->at.y >= area.y)
            gr_canvas_print(flow->canvas, (gr_point){area.x + flow->at.x, flow->at.y},
                            area.w - flow->at.x, style, row);
        flow->at = *rest ? (gr_point){0, flow->at.y + 1}
                         : (gr_point){flow->at.x + (int32_t)gr_text_width(row) + 1, flow->at.y};
        text = rest;
        free(row);
    }
}

/* Grey is kept for what is old, so a message of the last batch that asks for it is plain. */
static gr_style style_of(const gr_messages *messages, const gr_message *message)
{
    if (message->batch != messages->list.at[messages->list.count - 1].batch)
        return GR_STYLE(GR_COLOUR_GREY, 0);
    return GR_STYLE(message->colour == GR_COLOUR_GREY ? GR_COLOUR_PLAIN : message->colour, 0);
}

/* Lays messages out from `first` on, each batch from a new row. Returns the rows that they take. */
static int32_t flow_messages(struct flow flow, const gr_messages *messages, size_t first)
{
    const int32_t top = flow.at.y;

    for (size_t i = first; i < messages->list.count; i++) {
        const gr_message *message = &messages->list.at[i];
        char *text = gr_message_text(message);

        if (i > first && message[-1].batch != message->batch)
            flow.at = (gr_point){0, flow.at.y + 1};
        flow_text(&flow, text, style_of(messages, message));
        free(text);
    }
    return first < messages->list.count ? flow.at.y + 1 - top : 0;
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

static size_t start_of_last_batch(const gr_messages *messages, size_t first)
{
    const gr_message *all = messages->list.at;
    size_t start = messages->list.count;

    while (start > first && all[start - 1].batch == all[messages->list.count - 1].batch)
        start--;
    return start;
}

/*
 * The log scrolls by several messages at once, and then fills downwards. Its rows so keep still for
 * most messages, which is easier to read and cheaper to send. Gives the first to draw, which is no
 * later than `last`.
 */
static size_t start_of_page(struct flow flow, const gr_messages *messages, size_t first,
                            size_t last)
{
    const size_t stride = (size_t)GR_MAX(flow.area.h * 3 / 4, 1);
    size_t start = last;

    for (size_t i = last + 1; i-- > first;) {
        if (i % stride != 0)
            continue;
        if (flow_messages(flow, messages, i) > flow.area.h)
            break;
        start = i;
    }
    return start;
}

bool gr_messages_draw(const gr_messages *messages, gr_canvas *canvas, gr_rect area)
{
    area = rect_in_bounds(area);

    const size_t first = first_in_view(messages, area);
    struct flow flow = {.area = area};
    const size_t count = messages->list.count;
    const size_t last = start_of_last_batch(messages, first);
    const size_t fresh =
        last < count && messages->list.at[last].batch == messages->batch ? last : count;

    flow.runs_on = flow_messages(flow, messages, fresh) > area.h;

    const bool fits = flow_messages(flow, messages, fresh) <= area.h;
    const size_t start = start_of_page(flow, messages, first, last);
    flow.at.y = area.y + GR_MIN(0, area.h - flow_messages(flow, messages, start));
    flow.canvas = canvas;
    flow_messages(flow, messages, start);
    return fits;
}
