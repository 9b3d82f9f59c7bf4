/* The tables that are made from the list of layouts. */
#include "level/generate/styles.h"

const char barred_generator_words[] =
#define LAYOUT(name, keyword, ...) "|" keyword
#include "level/generate/layout_list.h"
#undef LAYOUT
    ;

const char *const generator_words[LAYOUT_COUNT + 1] = {
    "no",
#define LAYOUT(name, keyword, ...) keyword,
#include "level/generate/layout_list.h"
#undef LAYOUT
};

const char *const layout_words[LAYOUT_COUNT + 1] = {
    "any",
#define LAYOUT(name, keyword, ...) keyword,
#include "level/generate/layout_list.h"
#undef LAYOUT
};

const struct style styles[LAYOUT_COUNT] = {
#define LAYOUT(name, keyword, title, kind, has_rooms, ...)                                         \
    [name] = {title, kind, has_rooms, {__VA_ARGS__}},
#include "level/generate/layout_list.h"
#undef LAYOUT
};

#define LAYOUT(name, keyword, title, kind, has_rooms, ...)                                         \
    _Static_assert(sizeof(struct plain_name[]){__VA_ARGS__} == sizeof styles->names,               \
                   keyword " must have ten names for its rooms");
#include "level/generate/layout_list.h"
#undef LAYOUT
