/*
 * Field tables: a description of a plain struct, from which come its JSON, its CSV columns, its
 * GeoJSON properties, its OpenAPI schema and the conditions that a seed search accepts.
 *
 *     static const ws_field moon_fields[] = {
 *         {WS_FIELD(ws_moon, radius_km), .decimals = 1, .description = "Mean radius."},
 *         {WS_FIELD(ws_moon, type), .options = ws_moon_types, .description = "..."},
 *         {WS_LIST(ws_moon, craters, crater_count), .record = &crater_record},
 *         {WS_LINKS(moon_links)},
 *     };
 *     static const ws_record moon_record = {"Moon", WS_FIELDS(moon_fields)};
 */
#ifndef WS_ENCODE_RECORD_H
#define WS_ENCODE_RECORD_H

#include <worldseed/params.h>
#include <worldseed/vector.h>

#include "core/decimal.h"

typedef struct ws_record ws_record;
typedef struct ws_link ws_link;
typedef struct ws_geo ws_geo;

typedef enum ws_value_type {
    WS_VALUE_BOOL,
    WS_VALUE_U8,
    WS_VALUE_U16,
    WS_VALUE_I32,
    WS_VALUE_U32,
    WS_VALUE_I64,
    WS_VALUE_SEED, /* uint64_t, written as a string. */
    WS_VALUE_FLOAT,
    WS_VALUE_DOUBLE,
    WS_VALUE_TEXT,   /* const char * */
    WS_VALUE_CHARS,  /* char[], terminated. */
    WS_VALUE_RECORD, /* A struct, which the field's record describes. */
    WS_VALUE_LINK
} ws_value_type;

typedef enum ws_field_shape {
    WS_SHAPE_ONE,     /* The value itself. */
    WS_SHAPE_POINTER, /* A pointer to the value. */
    WS_SHAPE_LIST,    /* A pointer to values, with an int32_t count beside it. */
    WS_SHAPE_ARRAY,   /* Values in place, with an int32_t count beside them. */
    WS_SHAPE_VECTOR   /* A fixed number of values in place. */
} ws_field_shape;

/* A parameter that a link gives its target, read from the struct that the link describes. */
typedef struct ws_link_value {
    const char *name;
    ws_value_type type;
    uint32_t offset;
    const char *const *options; /* The integer is written as its option's name. */
    const ws_schema *schema;    /* The member is a parameter struct, and gives all its values. */
    bool of_root;               /* It is a member of the struct at the answer's root. */
    bool unless_zero;           /* Zero is the target's default, and is left out. */
} ws_link_value;

enum {
    WS_KEY_SIZE = 40
};

typedef struct ws_field {
    char key[WS_KEY_SIZE]; /* "name": with its quotes, ready to copy. */
    uint8_t key_size;
    uint8_t decimals; /* Of a real. */
    uint8_t digits;   /* Of a real, in place of decimals: significant digits. */
    bool colour;      /* The integer is 0xRRGGBB, written as "#rrggbb". */
    bool flags;       /* The integer is a mask over options, written as a list of their names. */
    bool optional;    /* Left out when its pointer or text is NULL, or its chars are empty. */
    bool flatten;     /* The nested record's fields are written as this record's own. */
    bool no_column;   /* Left out of CSV, where it would nearly always be empty. */
    ws_value_type type;
    ws_field_shape shape;
    uint32_t offset, stride; /* stride is the size of one value. */
    uint32_t count;          /* The offset of a list's or array's count; a vector's length. */
    const char *name;
    const char *const *options;      /* The integer is written as its option's name. */
    const char *const *by_seed;      /* Of text: all that a seed alone can make it. */
    const ws_record *record;         /* The value is a struct with these fields. */
    bool (*when)(const void *owner); /* Left out when this says false. */

    /* Of a link: see api/links.h. */
    const char *target;
    const ws_link_value *values;                    /* Ends with one that has no name. */
    void (*fill)(const void *owner, ws_link *link); /* Gives the values that take computing. */
    bool same_request;  /* It carries the request's other parameters too, such as a view's. */
    bool if_affordable; /* Left out where its target would be refused, as one too large is. */

    const char *description;
} ws_field;

struct ws_record {
    const char *name; /* Unique in the API: it names the OpenAPI schema. */
    const ws_field *fields;
    int32_t count;
    bool tuple;       /* Written as a list of its values, such as [x, y]. */
    const char *kind; /* A GeoJSON feature's `kind` property; NULL for none. */
    /* Draws a row as a GeoJSON feature. root is the struct that the view made. */
    void (*geometry)(const void *row, const void *root, ws_geo *geo);
};

// clang-format off
/* What __builtin_classify_type gives for a struct, in GCC and in Clang. */
#define WS_STRUCT_TYPE_CLASS 12
#define WS_VALUE_TYPE_OR_NONE(value) _Generic(&(value), \
    bool *: WS_VALUE_BOOL, const bool *: WS_VALUE_BOOL, \
    uint8_t *: WS_VALUE_U8, const uint8_t *: WS_VALUE_U8, \
    uint16_t *: WS_VALUE_U16, const uint16_t *: WS_VALUE_U16, \
    int32_t *: WS_VALUE_I32, const int32_t *: WS_VALUE_I32, \
    uint32_t *: WS_VALUE_U32, const uint32_t *: WS_VALUE_U32, \
    int64_t *: WS_VALUE_I64, const int64_t *: WS_VALUE_I64, \
    uint64_t *: WS_VALUE_SEED, const uint64_t *: WS_VALUE_SEED, \
    float *: WS_VALUE_FLOAT, const float *: WS_VALUE_FLOAT, \
    double *: WS_VALUE_DOUBLE, const double *: WS_VALUE_DOUBLE, \
    char **: WS_VALUE_TEXT, const char **: WS_VALUE_TEXT, const char *const *: WS_VALUE_TEXT, \
    default: _Generic((value), char *: WS_VALUE_CHARS, const char *: WS_VALUE_CHARS, \
        default: __builtin_classify_type(value) == WS_STRUCT_TYPE_CLASS ? WS_VALUE_RECORD : -1))
#define WS_VALUE_TYPE_OF(value) ((ws_value_type)(WS_VALUE_TYPE_OR_NONE(value) * !!sizeof(struct { \
    _Static_assert(WS_VALUE_TYPE_OR_NONE(value) != -1, "The record writer lacks this type."); \
    char unused; })))

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression) */
#define WS_MEMBER(owner, member) (((owner *)0)->member)
#define WS_NAMED(label) .name = label, .key = "\"" label "\":", .key_size = sizeof(label) + 2
#define WS_ITEMS(label, owner, member, kind) WS_NAMED(label), .shape = kind, \
    .type = WS_VALUE_TYPE_OF(WS_MEMBER(owner, member)[0]), .offset = offsetof(owner, member), \
    .stride = sizeof(WS_MEMBER(owner, member)[0])
#define WS_COUNTED(owner, counter) \
    .count = _Generic(WS_MEMBER(owner, counter), int32_t: offsetof(owner, counter))

/* Each opens a table row. The _AS forms give the field a name other than its member's. */
#define WS_FIELD_AS(label, owner, member) WS_NAMED(label), \
    .type = WS_VALUE_TYPE_OF(WS_MEMBER(owner, member)), .offset = offsetof(owner, member), \
    .stride = sizeof(WS_MEMBER(owner, member))
#define WS_POINTER_AS(label, owner, member) WS_ITEMS(label, owner, member, WS_SHAPE_POINTER)
#define WS_LIST_AS(label, owner, member, counter) \
    WS_ITEMS(label, owner, member, WS_SHAPE_LIST), WS_COUNTED(owner, counter)
#define WS_ARRAY_AS(label, owner, member, counter) \
    WS_ITEMS(label, owner, member, WS_SHAPE_ARRAY), WS_COUNTED(owner, counter)
#define WS_VECTOR_AS(label, owner, member) \
    WS_ITEMS(label, owner, member, WS_SHAPE_VECTOR), .count = WS_COUNT(WS_MEMBER(owner, member))
#define WS_FIELD(owner, member) WS_FIELD_AS(#member, owner, member)
#define WS_POINTER(owner, member) WS_POINTER_AS(#member, owner, member)
#define WS_LIST(owner, member, counter) WS_LIST_AS(#member, owner, member, counter)
#define WS_ARRAY(owner, member, counter) WS_ARRAY_AS(#member, owner, member, counter)
#define WS_VECTOR(owner, member) WS_VECTOR_AS(#member, owner, member)

/* A nested object whose fields describe the same struct. */
#define WS_GROUP(label, group) WS_NAMED(label), .record = &(group)
#define WS_LINKS(group) WS_GROUP("links", group), .description = "Related URLs, from the root."
#define WS_LINK(label, to) WS_NAMED(label), .type = WS_VALUE_LINK, .target = to
#define WS_IF_AFFORDABLE .if_affordable = true, .optional = true
#define WS_PASSING(...) .values = (const ws_link_value[]){__VA_ARGS__, {NULL}}
#define WS_PASS(label, owner, member) .name = label, \
    .type = WS_VALUE_TYPE_OF(WS_MEMBER(owner, member)), .offset = offsetof(owner, member)
#define WS_PASS_ALL(table, owner, member) WS_PASS(#member, owner, member), .schema = &(table)
#define WS_FIELDS(table) .fields = (table), .count = WS_COUNT(table)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */
// clang-format on

/* ws_vec2 as [x, y] and ws_vec3 as [x, y, z], to three decimals. */
extern const ws_record ws_vec2_record, ws_vec3_record;

static inline bool ws_field_is_list(const ws_field *field)
{
    return field->shape >= WS_SHAPE_LIST;
}

/* Where a field's first value is, and how many it has. */
static inline const void *ws_field_values(const ws_field *field, const void *owner, int32_t *count)
{
    const uint8_t *base = owner, *values = base + field->offset;
    *count = 1;
    if (field->shape == WS_SHAPE_ONE)
        return values;
    if (field->shape == WS_SHAPE_POINTER || field->shape == WS_SHAPE_LIST)
        values = *(const uint8_t *const *)values;
    if (field->shape == WS_SHAPE_VECTOR)
        *count = (int32_t)field->count;
    else if (field->shape != WS_SHAPE_POINTER)
        *count = *(const int32_t *)(base + field->count);
    return values;
}

/* The field, or a copy of it in scratch that has the options which lists add. */
static inline const ws_field *ws_field_extended(const ws_field *field, const ws_option_list *lists,
                                                ws_field *scratch)
{
    if (!lists)
        return field;
    *scratch = *field;
    scratch->options = ws_options_extended(lists, field->options);
    return scratch;
}

/* Whether the field is written for this owner. A link may still turn out empty. */
bool ws_field_present(const ws_field *field, const void *owner);

/* A value of an integer or boolean type. */
int64_t ws_value_integer(const ws_field *field, const void *value);

/* A value of a numeric type, as it is stored and as it is written. */
double ws_value_exact(ws_value_type type, const void *value);
double ws_value_number(const ws_field *field, const void *value);

/*
 * A value that is neither a record, a link nor flags, as text: written to scratch, of
 * WS_DECIMAL_SIZE bytes, or found elsewhere. *is_string says whether JSON would quote it.
 */
const char *ws_value_text(const ws_field *field, const void *value, char *scratch, bool *is_string);

/*
 * Rows are named by paths of list fields from a root: "stars", "sectors.stars", or several joined
 * by commas. The empty path is the root itself.
 */
typedef void ws_row_visitor(void *context, const ws_record *record, const void *row);
void ws_rows_visit(const ws_record *record, const void *root, const char *paths,
                   ws_row_visitor *visit, void *context);

/* The record of the rows that the first of the paths names; NULL if it names none. */
const ws_record *ws_rows_record(const ws_record *record, const char *paths);

#endif
