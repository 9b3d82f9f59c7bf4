/* Allocation, lists that grow, and a hash table. */
#ifndef GRIDROGUE_KIT_CONTAINERS_H
#define GRIDROGUE_KIT_CONTAINERS_H

#include <stdlib.h>
#include <string.h>

#include "gridrogue.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Allocation ------------------------------------------------------------------------------ */

/*
 * The program cannot go on without memory, so these exit with a
 * message instead of returning an error.
 */

#define GR_COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Returns `block`, fresh from an allocator or a gr_*_new, unless it is NULL. */
__attribute__((returns_nonnull)) void *gr_check_alloc(void *block);

/* Returns `status`, unless it is GR_NO_MEMORY. */
gr_status gr_check_memory(gr_status status);

/* Zeroed room for `count` things. */
__attribute__((returns_nonnull)) void *gr_allocate(size_t count, size_t size);

/* NULL if there are no things. */
void *gr_copy_array(const void *things, size_t count, size_t size);

__attribute__((returns_nonnull)) char *gr_copy_text(const char *text);

/* ---- Limits ---------------------------------------------------------------------------------- */

/* The lesser and the greater of two numbers. Each argument may be evaluated twice. */

#define GR_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GR_MAX(a, b) ((a) > (b) ? (a) : (b))
#define GR_CLAMP(value, low, high) GR_MIN(GR_MAX(value, low), high)

/* ---- Lists ----------------------------------------------------------------------------------- */

/* A growing array. All zero is an empty one, and free(list.at) releases it. */
#define GR_LIST(type)                                                                              \
    struct {                                                                                       \
        __typeof__(type) *at;                                                                      \
        size_t count, capacity;                                                                    \
    }

/* Appends a value, which must not be read from the list itself: the list may move first. */
#define GR_LIST_ADD(list, ...)                                                                     \
    ((list).at = (__typeof__((list).at))gr_list_make_room(                                         \
         (list).at, (list).count, &(list).capacity, sizeof(__typeof__(*(list).at))),               \
     (list).at[(list).count++] = (__VA_ARGS__))

/* Gives a list that was copied by assignment elements of its own. */
#define GR_LIST_UNSHARE(list)                                                                      \
    ((list).capacity = (list).count, (list).at = (__typeof__((list).at))gr_copy_array(             \
                                         (list).at, (list).count, sizeof(__typeof__(*(list).at))))

/* Removes the element at `index`, keeping the order of the rest. */
#define GR_LIST_REMOVE(list, index)                                                                \
    gr_list_remove((list).at, &(list).count, index, sizeof(__typeof__(*(list).at)))

/* Loops with `each` pointing at every element in turn. C++ warns of brackets round a new name. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define GR_LIST_EACH(each, list)                                                                   \
    for (__typeof__(*(list).at) *each = (list).at; (each) && (each) < (list).at + (list).count;    \
         (each)++)

/* Loops with `cell` as each gr_point of a gr_rect, row by row. It evaluates `rect` many times. */
#define GR_RECT_EACH(cell, rect)                                                                   \
    for (gr_point cell = {(rect).x, (rect).y}; gr_rect_contains(rect, cell);                       \
         (cell).x = (cell).x - (rect).x + 1 < (rect).w ? (cell).x + 1 : ((cell).y++, (rect).x))
/* NOLINTEND(bugprone-macro-parentheses) */

__attribute__((returns_nonnull)) void *gr_list_make_room(void *at, size_t count, size_t *capacity,
                                                         size_t size);

void gr_list_remove(void *at, size_t *count, size_t index, size_t size);

/* What every GR_LIST looks like, for code that finds one by its offset in a struct. */
typedef struct gr_any_list {
    char *at;
    size_t count, capacity;
} gr_any_list;

/* It is a copy, since the list's own type is another. */
static inline gr_any_list gr_any_list_at(const void *owner, size_t offset)
{
    gr_any_list list;
    memcpy(&list, (const char *)owner + offset, sizeof list);
    return list;
}

/* Appends an element of `size` bytes that is all zero, and returns it. */
void *gr_any_list_add(void *owner, size_t offset, size_t size);

/* ---- Hashes ---------------------------------------------------------------------------------- */

/* Hash functions. Saves hold their values, so none may change. */

#define GR_FNV_START UINT64_C(0xCBF29CE484222325)

/* Adds bytes to a 64-bit FNV-1a hash, which starts as GR_FNV_START. */
static inline uint64_t gr_hash_bytes(uint64_t hash, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001B3;
    return hash;
}

/* Adds a number to a hash. The order of the numbers matters. */
static inline uint64_t gr_hash_step(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

/* A hash of a string, whose low bits are as well mixed as its high ones. */
uint64_t gr_hash_text(const char *text);

/* A seed for a new game, which differs from call to call and from run to run. */
uint64_t gr_random_seed(void);

/* Random bits for one fact. The exclusive or of a set's facts is its Zobrist hash. */
uint64_t gr_zobrist_key(uint32_t subject, uint32_t detail);

/* ---- A hash table, from strings or hashes to numbers ----------------------------------------- */

/* Two keys are the same if their hashes are, and their strings too where they have them. */
typedef struct gr_table_key {
    uint64_t hash;
    const char *text; /* borrowed, or NULL */
} gr_table_key;

static inline gr_table_key gr_text_key(const char *text)
{
    const gr_table_key key = {gr_hash_text(text), text};

    return key;
}

static inline gr_table_key gr_hash_key(uint64_t hash)
{
    const gr_table_key key = {hash, NULL};

    return key;
}

/* All zero is an empty table. Its keys are either all strings or all hashes. */
typedef struct gr_table {
    struct gr_table_slot *slots;
    size_t count, capacity;
} gr_table;

/* The number under a key, which is added with 0 if it is new. It stays put until the next call. */
uint32_t *gr_table_entry(gr_table *table, gr_table_key key);

bool gr_table_find(const gr_table *table, gr_table_key key, uint32_t *number);
void gr_table_free(gr_table *table);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
