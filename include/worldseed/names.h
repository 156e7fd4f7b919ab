/*
 * The tables that a galaxy's names are spelled from. A name is a number written in syllables, so
 * it can be read back with no index, provided that no two numbers are spelled alike.
 */
#ifndef WORLDSEED_NAMES_H
#define WORLDSEED_NAMES_H

#include <stdint.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>

WS_BEGIN_API

enum {
    WS_SYLLABLE_LETTERS = 7,
    WS_MAX_SYLLABLES = 128, /* In one list. */
    WS_REGION_KIND_LETTERS = 15,
    WS_MAX_REGION_KINDS = 128,
    WS_STAR_NAMES_NEEDED = 51200,  /* From each style: every slot of a region. */
    WS_REGION_NAMES_NEEDED = 65536 /* Words times kinds: every region of the density map. */
};

/* Lower-case ASCII letters, padded with zeros. */
typedef struct ws_syllable {
    char letters[WS_SYLLABLE_LETTERS];
    uint8_t size;
} ws_syllable;

typedef struct ws_syllables {
    const ws_syllable *items;
    int32_t count;
} ws_syllables;

/* A word that is on the block list, and what is written in its place. */
typedef struct ws_respelling {
    uint32_t word;                          /* Its syllables: start << 16 | middle << 8 | end. */
    char text[3 * WS_SYLLABLE_LETTERS + 1]; /* One letter differs. No syllables spell this. */
} ws_respelling;

/* A word is a start, perhaps a middle, and an end. Words with no middle are used first. */
typedef struct ws_name_style {
    const char *name;
    ws_syllables starts, middles, ends;

    /* Filled in when content is compiled, and zero in tables that a program makes itself. */
    const ws_respelling *respellings; /* Sorted by word. */
    int32_t respelling_count;
    uint32_t respelt_ends[WS_MAX_SYLLABLES]; /* By start, bit end % 32: a quick first test. */
} ws_name_style;

typedef struct ws_name_tables {
    const ws_name_style *styles; /* For stars. Each region picks one. */
    int32_t style_count;
    ws_name_style regions;           /* The first word of a region's name. */
    const char *const *region_kinds; /* The second, such as Reach: ASCII letters. */
    int32_t region_kind_count;
} ws_name_tables;

extern const ws_name_tables ws_builtin_names;

/* Why tables were refused. */
typedef struct ws_name_fault {
    char detail[200];
} ws_name_fault;

/* WS_ERR_PARAM unless the tables are well formed, large enough, and spell no word in two ways. */
ws_status ws_name_tables_check(ws_arena *arena, const ws_name_tables *tables, ws_name_fault *fault);

WS_END_API

#endif
