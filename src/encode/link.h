/* Parameters as a URL spells them. api/links.h builds whole links from these. */
#ifndef WS_ENCODE_LINK_H
#define WS_ENCODE_LINK_H

#include <inttypes.h>

#include "core/buffer.h"
#include "encode/record.h"

/* A list of parameters being written. */
struct ws_link {
    ws_buffer *out;
    const void *root;   /* The struct at the root of the answer. */
    const char *target; /* A field's `fill` may choose another, or NULL to leave the link out. */
    char separator;     /* What the next parameter follows: '?' or '&'. */
    const ws_option_list *option_lists; /* Of the answer's pack; may be NULL. */
};

/* Appends the URL of a link field, or nothing if it has none. */
typedef void ws_link_writer(void *context, const ws_field *field, const void *owner,
                            const void *root, ws_buffer *out);

/* One parameter. Text is percent-encoded, and reals are written to nine decimals. */
void ws_link_text(ws_link *link, const char *name, const char *text);
void ws_link_number(ws_link *link, const char *name, double value);
void ws_link_seed(ws_link *link, const char *name, uint64_t seed);

/* One member of a parameter struct. */
void ws_link_param(ws_link *link, const ws_param *param, const void *params);

/* The seed, and every other member that differs from its default. */
void ws_link_params(ws_link *link, const ws_schema *schema, const void *params);

/* One member of any struct, as a link's row declares it. */
void ws_link_pass(ws_link *link, const ws_link_value *value, const void *owner);

/* Percent-encodes text. */
void ws_url_encode(ws_buffer *out, const char *text);

/* One member of a parameter struct as a URL gives it, without its name. */
void ws_url_value(ws_buffer *out, const ws_param *param, const void *params);

#endif
