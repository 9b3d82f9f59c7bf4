/* Films a session for its recording. */
#include "ui/play/filming.h"

#include "ui/film.h"

static void shoot(void *context, bool afresh, FILE *out)
{
    struct filming *filming = context;
    struct canvas shot = filming->next;

    canvas_reset(&shot, FILM_WIDTH, FILM_HEIGHT);
    scene_draw(&shot, filming->session, &filming->scene, NULL);
    film_write(afresh ? NULL : &filming->last, &shot, out);
    filming->next = filming->last;
    filming->last = shot;
}

struct camera filming_start(struct filming *filming, const struct session *session)
{
    filming->session = session;
    filming->scene = (struct scene){0};
    return (struct camera){shoot, filming};
}

void filming_free(struct filming *filming)
{
    canvas_free(&filming->last);
    canvas_free(&filming->next);
}
