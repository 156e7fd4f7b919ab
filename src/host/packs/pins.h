/* Finding the systems, planets and factions that a pack's pins are on. */
#ifndef WS_HOST_PACKS_PINS_H
#define WS_HOST_PACKS_PINS_H

#include <worldseed/galaxy.h>

#include "host/content/reader.h"

/* Each works out what its pins are on, and reports those that cannot be honoured. */
void ws_pins_place(ws_content_reader *reader, ws_content *content);
void ws_faction_pins_place(ws_content_reader *reader, ws_content *content);

/* Reads the `planets` of a pin that has been placed. galaxy is NULL if it cannot be looked into. */
void ws_planet_pins_read(ws_content_reader *reader, const ws_galaxy *galaxy, ws_pin *pin);

/* A seed as a URL would read it. False if it is missing, or after reporting a mistake. */
bool ws_pin_read_seed(ws_content_reader *reader, ws_content_place place, const char *text,
                      uint64_t *out);

/* A pin's galaxy. False if it is small or made from a map, so that *out is not the same galaxy. */
bool ws_pin_open_galaxy(const ws_content *unpinned, uint64_t seed, const char *shape, int32_t stars,
                        ws_galaxy *out);

#endif
