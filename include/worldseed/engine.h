/*
 * The whole HTTP API with no server: a URL goes in, and the server's status, type and bytes come
 * out.
 *
 *     ws_engine *engine = ws_engine_open();
 *     ws_response *response = ws_engine_get(engine, "/galaxy/42/sector/0/0");
 *     if (ws_response_status(response) == 200)
 *         fwrite(ws_response_body(response), 1, ws_response_size(response), stdout);
 *     ws_response_free(response);
 *     ws_engine_close(engine);
 *
 * Any number of threads may share an engine, and may call any function but ws_engine_close at once.
 * Nothing here aborts, prints or touches a file. Text is UTF-8.
 *
 * A function that returns a response never returns NULL. A failure, a null or malformed argument
 * included, is a response with a status of 400 or more and an application/problem+json body. Free
 * every response. A response may outlive its engine, and no argument need outlive its call.
 */
#ifndef WORLDSEED_ENGINE_H
#define WORLDSEED_ENGINE_H

#include <stddef.h>
#include <stdint.h>

#include <worldseed/linkage.h>

WS_BEGIN_API

typedef struct ws_engine ws_engine;
typedef struct ws_response ws_response;

/* NULL only when out of memory. */
ws_engine *ws_engine_open(void);

/* No other call may be using the engine. NULL is ignored. */
void ws_engine_close(ws_engine *engine);

/*
 * Bounds the memory that keeps planets, cities and islands between calls: 128 MB unless set. With
 * 0, each call generates its world afresh. Answers are the same whatever the limit. An engine also
 * keeps up to 16 MB of scratch memory.
 */
void ws_engine_set_memo_limit(ws_engine *engine, size_t bytes);

/*
 * Adds a content pack, which URLs then choose with ?pack=NAME. The response is {"name", "digest"},
 * or a problem whose "mistakes" lists each mistake in the pack. Names ignore case, and each can be
 * added once.
 */
ws_response *ws_engine_add_pack(ws_engine *engine, const char *name, const void *json, size_t size);

/* Adds a PNG as a galaxy's density map, which URLs then choose with ?shape=NAME. As above. */
ws_response *ws_engine_add_map(ws_engine *engine, const char *name, const void *png, size_t size);

/*
 * Answers a path and query, such as "/planet/42.png?type=ocean", on the calling thread. A whole URL
 * works too: its scheme and host are only copied into answers that hold absolute URLs.
 */
ws_response *ws_engine_get(ws_engine *engine, const char *url);

/* The same with a PNG, for the routes that take a picture by POST. */
ws_response *ws_engine_post(ws_engine *engine, const char *url, const void *png, size_t size);

/* As in HTTP. */
int32_t ws_response_status(const ws_response *response);

/* The Content-Type, such as "image/png". */
const char *ws_response_type(const ws_response *response);

/* Valid until the response is freed. A zero byte follows it, so text can be read as a C string. */
const uint8_t *ws_response_body(const ws_response *response);
size_t ws_response_size(const ws_response *response);

/* The World-Revision header, or 0 if no generator made the answer. */
int32_t ws_response_revision(const ws_response *response);

/* NULL is ignored. */
void ws_response_free(ws_response *response);

WS_END_API

#endif
