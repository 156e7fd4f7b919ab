/* Finds where the cells' streams touch, other than in the braids above a junction. */
#ifndef WS_GEN_PLANET_GROUND_CONTACTS_H
#define WS_GEN_PLANET_GROUND_CONTACTS_H

#include "core/buffer.h"
#include "gen/planet/ground/network.h"

/* A step of each of two streams. The first stream is -1 if it runs on beyond a mouth. */
typedef struct ws_stream_contact {
    int32_t streams[2], steps[2];
} ws_stream_contact;

/* Appends each ws_stream_contact. About one stream in 200 has any. */
void ws_find_contacts(const ws_stream_network *net, ws_buffer *out);

#endif
