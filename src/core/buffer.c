#include "core/buffer.h"

#include <stdio.h>

enum {
    FIRST_CAPACITY = 256,
    /* Doubling stops just short of 4 MB, from where a host maps each block's pages afresh. */
    GENTLE_GROWTH_FROM = (4 << 20) - (8 << 10)
};

char *ws_buffer_grow(ws_buffer *buffer, size_t room)
{
    size_t capacity = buffer->capacity;
    size_t doubled = 2 * capacity + FIRST_CAPACITY;
    if (capacity >= GENTLE_GROWTH_FROM)
        capacity += capacity / 8;
    else
        capacity = doubled < GENTLE_GROWTH_FROM ? doubled : GENTLE_GROWTH_FROM;
    if (capacity <= buffer->size + room)
        capacity = buffer->size + room + 1;
    char *data = buffer->failed
                     ? NULL
                     : ws_arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
    if (!data) {
        buffer->failed = true;
        buffer->capacity = buffer->size;
        return NULL;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return data + buffer->size;
}

void ws_buffer_vprintf(ws_buffer *buffer, const char *format, va_list arguments)
{
    size_t room = 64;
    for (char *end; (end = ws_buffer_reserve(buffer, room));) {
        va_list copy;
        va_copy(copy, arguments);
        room = (size_t)vsnprintf(end, buffer->capacity - buffer->size, format, copy);
        va_end(copy);
        if (room < buffer->capacity - buffer->size) {
            buffer->size += room;
            return;
        }
    }
}

void ws_buffer_printf(ws_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ws_buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *ws_buffer_string(ws_buffer *buffer)
{
    char *end = ws_buffer_reserve(buffer, 1);
    if (!end)
        return NULL;
    *end = '\0';
    return buffer->data;
}
