/* Laying a pack over a galaxy: its content, its name tables, and its facts about chosen systems. */
#ifndef WORLDSEED_PINS_H
#define WORLDSEED_PINS_H

#include <worldseed/content.h>
#include <worldseed/galaxy.h>

WS_BEGIN_API

/* content must outlive the galaxy. No id or position changes. */
void ws_galaxy_use(ws_galaxy *galaxy, const ws_content *content);

const ws_pin *ws_pin_search(const ws_galaxy *galaxy, ws_star_key key);

/* A system's pin, or NULL. It costs next to nothing where there are no pins. */
static inline const ws_pin *ws_galaxy_pin(const ws_galaxy *galaxy, ws_star_key key)
{
    return galaxy->content && galaxy->content->pin_count > 0 ? ws_pin_search(galaxy, key) : NULL;
}

/* The pin of the faction whose capital has that key, or NULL. */
const ws_faction_pin *ws_galaxy_faction_pin(const ws_galaxy *galaxy, ws_star_key capital);

/* Gives a star its pinned name, if it has one. */
void ws_pin_rename(const ws_galaxy *galaxy, ws_star *star);

/* Finds a pinned name, alone or before its region's, in any letter case and spacing. */
bool ws_pin_decode(const ws_galaxy *galaxy, const char *name, ws_star_key *out);

WS_END_API

#endif
