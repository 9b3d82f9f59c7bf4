/* What a glyph or an id in a list stands for. */
#ifndef LEVEL_SYMBOL_H
#define LEVEL_SYMBOL_H

#include "gridrogue/kit.h"

enum symbol_type {
    SYMBOL_TERRAIN,
    SYMBOL_START,
    SYMBOL_MONSTER,
    SYMBOL_ITEM,
    SYMBOL_OBJECT,
    SYMBOL_CLOUD,
    SYMBOL_STACK,
    SYMBOL_CHOICE,
    SYMBOL_TYPE_COUNT
};

struct symbol {
    enum symbol_type type;
    uint32_t index; /* in the level's list of that type */
};

/* An id with a number, as in `rat 3, hound 1`. */
struct weighted_id {
    struct symbol symbol;
    int32_t amount;
    int32_t running_total; /* its amount, and those before it in its list */
};

/* The level owns the elements, so a definition that is like another shares them. */
typedef GR_LIST(struct weighted_id) weighted_list;

static inline int32_t weighted_total(weighted_list list)
{
    return list.count ? list.at[list.count - 1].running_total : 0;
}

struct level;

/* Calls `visit` for a symbol, and for all that a stack or a choice may put in its place. */
typedef void symbol_visitor(void *context, struct symbol symbol);
void symbol_visit(const struct level *level, struct symbol symbol, symbol_visitor *visit,
                  void *context);

/* Whether a symbol is of a type, or may put one of that type on its cell. */
bool symbol_may_give(const struct level *level, struct symbol symbol, enum symbol_type type);

#endif
