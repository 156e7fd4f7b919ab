/*
 * A growing run of bytes in an arena. Once it cannot grow it is marked failed and ignores further
 * writes, so a writer checks once, at the end.
 */
#ifndef WS_CORE_BUFFER_H
#define WS_CORE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include <worldseed/arena.h>
#include <worldseed/status.h>

typedef struct ws_buffer {
    ws_arena *arena;
    char *data;
    size_t size, capacity;
    bool failed;
} ws_buffer;

static inline ws_buffer ws_buffer_make(ws_arena *arena)
{
    return (ws_buffer){.arena = arena};
}

char *ws_buffer_grow(ws_buffer *buffer, size_t room);

/* Where to write up to room more bytes, or NULL. The caller then adds what it wrote to size. */
static inline char *ws_buffer_reserve(ws_buffer *buffer, size_t room)
{
    if (room < buffer->capacity - buffer->size)
        return buffer->data + buffer->size;
    return ws_buffer_grow(buffer, room);
}

static inline void ws_buffer_write(ws_buffer *buffer, const void *bytes, size_t size)
{
    char *end = ws_buffer_reserve(buffer, size);
    if (end && size > 0) {
        memcpy(end, bytes, size);
        buffer->size += size;
    }
}

static inline void ws_buffer_put(ws_buffer *buffer, char byte)
{
    ws_buffer_write(buffer, &byte, 1);
}

static inline void ws_buffer_text(ws_buffer *buffer, const char *text)
{
    ws_buffer_write(buffer, text, strlen(text));
}

/* The low size bytes of value, least significant first. */
static inline void ws_buffer_little_endian(ws_buffer *buffer, uint64_t value, size_t size)
{
    uint8_t bytes[8];
    for (size_t i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(value >> (8 * i));
    ws_buffer_write(buffer, bytes, size);
}

__attribute__((format(printf, 2, 3))) void ws_buffer_printf(ws_buffer *buffer, const char *format,
                                                            ...);
__attribute__((format(printf, 2, 0))) void ws_buffer_vprintf(ws_buffer *buffer, const char *format,
                                                             va_list arguments);

/* The contents as a terminated string, or NULL if the buffer failed. */
const char *ws_buffer_string(ws_buffer *buffer);

static inline ws_status ws_buffer_status(const ws_buffer *buffer)
{
    return buffer->failed ? WS_ERR_MEMORY : WS_OK;
}

#endif
