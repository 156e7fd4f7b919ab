/*
 * Pins are a pack's hand-made facts. Nothing is generated differently around them: each generator
 * makes its usual draws, looks for a pin, and overwrites what the pin gives. So a pin changes its
 * own system or faction and what follows from that, and never a neighbour.
 *
 * This file finds pins, which the loader (host/packs) has sorted for a binary search. planets.c and
 * society.c apply them, and schema.c says how a pack writes them.
 */
#include <worldseed/pins.h>

#include <string.h>

#include "core/ascii.h"
#include "gen/pins/order.h"

void ws_galaxy_use(ws_galaxy *galaxy, const ws_content *content)
{
    galaxy->content = content;
    galaxy->names = content->names;
}

const ws_pin *ws_pin_search(const ws_galaxy *galaxy, ws_star_key key)
{
    const ws_content *content = ws_content_or_builtin(galaxy->content);
    ws_pin wanted = {.galaxy_seed = galaxy->seed, .x = key.x, .y = key.y, .slot = key.slot};
    for (int32_t low = 0, high = content->pin_count; low < high;) {
        int32_t middle = (low + high) / 2;
        int order = ws_pin_order(&content->pins[middle], &wanted);
        if (order == 0)
            return &content->pins[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const ws_faction_pin *ws_galaxy_faction_pin(const ws_galaxy *galaxy, ws_star_key capital)
{
    for (int32_t i = 0; galaxy->content && i < galaxy->content->faction_count; i++) {
        const ws_faction_pin *pin = &galaxy->content->factions[i];
        if (pin->x == capital.x && pin->y == capital.y && pin->slot == capital.slot &&
            pin->galaxy_seed == galaxy->seed)
            return pin;
    }
    return NULL;
}

void ws_pin_rename(const ws_galaxy *galaxy, ws_star *star)
{
    const ws_pin *pin = ws_galaxy_pin(galaxy, star->key);
    if (pin && pin->name)
        memcpy(star->name, pin->name, strlen(pin->name) + 1);
}

/* What follows the words in text, or NULL if text does not start with them. */
static const char *after_words(const char *text, const char *words)
{
    text = ws_ascii_skip_spaces(text);
    while (*words) {
        if (ws_ascii_space(*words) && ws_ascii_space(*text)) {
            words = ws_ascii_skip_spaces(words);
            text = ws_ascii_skip_spaces(text);
        } else if (ws_ascii_lower(*words++) != ws_ascii_lower(*text++)) {
            return NULL;
        }
    }
    return !*text || ws_ascii_space(*text) ? ws_ascii_skip_spaces(text) : NULL;
}

static bool is_region_of(const ws_galaxy *galaxy, const ws_pin *pin, const char *text)
{
    ws_region named, own = ws_region_of(galaxy, pin->x, pin->y);
    return ws_region_decode(galaxy, text, &named) && named.x == own.x && named.y == own.y;
}

bool ws_pin_decode(const ws_galaxy *galaxy, const char *name, ws_star_key *out)
{
    const ws_content *content = ws_content_or_builtin(galaxy->content);
    for (int32_t i = 0; i < content->pin_count; i++) {
        const ws_pin *pin = &content->pins[i];
        const char *rest =
            pin->name && pin->galaxy_seed == galaxy->seed ? after_words(name, pin->name) : NULL;
        if (rest && (!*rest || is_region_of(galaxy, pin, rest))) {
            *out = (ws_star_key){pin->x, pin->y, pin->slot};
            return true;
        }
    }
    return false;
}
