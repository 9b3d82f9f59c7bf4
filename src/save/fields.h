/*
 * A struct as a line of text: "monster kind=rat at=4,7 hp=3". One table of its fields drives
 * writing, reading and hashing. A field that is zero is left out, unless it has a preset.
 */
#ifndef SAVE_FIELDS_H
#define SAVE_FIELDS_H

#include "gridrogue/kit.h"
#include "level/ini/schema.h"
#include "rules/game.h"

/* How a value is written, and the type of the member that holds it. */
enum field_type {
    FIELD_NUMBER, /* int32_t, from `low` to `high` */
    FIELD_LARGE,  /* int64_t, not negative */
    FIELD_SIZE,   /* size_t */
    FIELD_BITS,   /* uint64_t */
    FIELD_FLAG,   /* bool */
    FIELD_WORD,   /* an enum, numbered as `words` is */
    FIELD_CELL,   /* gr_point, on the floor */
    FIELD_POINT,  /* gr_point, which may be off it */
    FIELD_KIND,   /* a pointer to a kind of `section`: "rat", or "2:rat" from another level */
    FIELD_TEXT,   /* const char *; what is read belongs to the reader */
    FIELD_TYPE_COUNT
};

struct field {
    const char *name;
    size_t offset;
    enum field_type type;
    int32_t low, high;
    enum section_type section;
    const char *const *words; /* they end with NULL */
    bool unhashed;            /* another field has the same member, and hashes it */
    const char *preset; /* read in place of a missing value; a bad one makes the field required */
};

struct record {
    const char *word;
    const struct field *fields; /* at most 64 */
    size_t count;
};

/* These shorten the tables. */
#define MEMBER(type, member) offsetof(struct type, member)
#define FIELD_FROM(least, most) FIELD_NUMBER, .low = (least), .high = (most)
#define FIELD_OF(kind) FIELD_KIND, .section = SECTION_##kind
#define REQUIRED .preset = ""
#define RECORD(word, fields)                                                                       \
    {                                                                                              \
        (word), (fields), GR_COUNT_OF(fields)                                                      \
    }

/* `game` is where cells and kinds are, and may be NULL if there are none. */
void record_write(const struct record *record, const void *from, const struct game *game,
                  FILE *out);

/* Reads the reader's line into a struct that is zero, and moves on. */
bool record_read(const struct record *record, void *to, const struct game *game,
                 gr_line_reader *reader);

/* Adding a field at the end of a table changes no hash, for as long as it is zero. */
uint64_t record_hash(const struct record *record, const void *from);

#endif
