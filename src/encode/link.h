/* Building the URLs of a `links` object. Write the path first, then any parameters. */
#ifndef WS_ENCODE_LINK_H
#define WS_ENCODE_LINK_H

#include <inttypes.h>

#include <worldseed/params.h>

#include "core/buffer.h"

/* The world that a response describes. */
typedef struct ws_link_base {
    const char *path;  /* Such as /galaxy/42 */
    const char *query; /* Its parameters, such as shape=ring&mix=real; may be empty. */
} ws_link_base;

typedef struct ws_link {
    ws_buffer *out;
    const ws_link_base *base;
    const void *root; /* The struct at the root of the response. */
    char separator;   /* What the next parameter follows; '\0' for nothing. */
} ws_link;

/* A path from the root. Its arguments must be safe in a URL as they are. */
__attribute__((format(printf, 2, 3))) void ws_link_path(ws_link *link, const char *format, ...);

/* A path under the response's own world, carrying that world's parameters: ".png", "/system/%s". */
__attribute__((format(printf, 2, 3))) void ws_link_within(ws_link *link, const char *format, ...);

/* The world's own URL. */
void ws_link_world(ws_link *link);

/* One parameter. The text is percent-encoded. */
void ws_link_text(ws_link *link, const char *name, const char *text);
void ws_link_number(ws_link *link, const char *name, double value);
void ws_link_seed(ws_link *link, const char *name, uint64_t seed);

/* One member of a parameter struct. Reals are written to nine decimals. */
void ws_link_param(ws_link *link, const ws_param *param, const void *params);

/* Every member that differs from its default, but for the one named `seed`. */
void ws_link_params(ws_link *link, const ws_schema *schema, const void *params);

/* One of the world's own parameters, if the request gave it: for a link into another world. */
void ws_link_carry(ws_link *link, const char *name);

/* Percent-encodes text. */
void ws_url_encode(ws_buffer *out, const char *text);

/* One member of a parameter struct as a URL gives it, without its name. */
void ws_url_value(ws_buffer *out, const ws_param *param, const void *params);

#endif
