/* Looks inside stacks and choices. */
#include "level/symbol.h"

#include "level/level.h"

static void visit_list(const struct level *level, weighted_list list, symbol_visitor *visit,
                       void *context)
{
    GR_LIST_EACH (listed, list)
        symbol_visit(level, listed->symbol, visit, context);
}

/* A choice may hold stacks, but a stack holds neither sort, so this goes at most two deep. */
void symbol_visit(const struct level *level, struct symbol symbol, symbol_visitor *visit,
                  void *context)
{
    visit(context, symbol);
    if (symbol.type == SYMBOL_STACK)
        visit_list(level, level->stacks.at[symbol.index].of, visit, context);
    if (symbol.type == SYMBOL_CHOICE) {
        visit_list(level, level->choices.at[symbol.index].of, visit, context);
        visit_list(level, level->choices.at[symbol.index].deal, visit, context);
    }
}

static void note_type(void *types, struct symbol symbol)
{
    *(unsigned *)types |= 1U << symbol.type;
}

bool symbol_may_give(const struct level *level, struct symbol symbol, enum symbol_type type)
{
    const enum any_kind any =
        symbol.type == SYMBOL_CHOICE ? level->choices.at[symbol.index].any : ANY_NONE;
    unsigned types = any == ANY_MONSTER ? 1U << SYMBOL_MONSTER
                     : any == ANY_ITEM  ? 1U << SYMBOL_ITEM
                                        : 0;

    symbol_visit(level, symbol, note_type, &types);
    return types >> type & 1;
}
