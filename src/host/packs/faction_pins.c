/* The `factions` section. */
#include <worldseed/faction.h>
#include <worldseed/seed.h>
#include <worldseed/ship.h>

#include "host/content/table.h"
#include "host/packs/palettes.h"
#include "host/packs/pins.h"
#include "render/colour_grade.h"

enum {
    STYLES_TRIED = 512
};

/* A ship's colours follow from its faction's style seed, so this looks for one that comes close. */
static uint64_t nearest_style(uint64_t seed, uint32_t rgb)
{
    uint64_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < STYLES_TRIED; i++) {
        uint64_t style = ws_seed_nth(seed, i);
        int32_t distance = ws_colour_distance(ws_ship_faction_livery(style).primary, rgb);
        if (distance < least) {
            least = distance;
            best = style;
        }
    }
    return best;
}

static void place_faction(ws_content_reader *reader, const ws_content *unpinned,
                          ws_faction_pin *pin)
{
    ws_content_place place = ws_content_row_place(reader, "factions", pin->id);
    ws_faction_key key;
    if (!ws_faction_id_parse(pin->id, strlen(pin->id), &key)) {
        ws_content_mistake(reader, place, "A faction goes under its id, such as f-e356n287.");
        return;
    }
    ws_star_key capital = ws_faction_capital(key);
    pin->x = capital.x;
    pin->y = capital.y;
    pin->slot = capital.slot;
    ws_galaxy galaxy;
    ws_power power;
    if (ws_pin_read_seed(reader, place, pin->galaxy, &pin->galaxy_seed) &&
        ws_pin_open_galaxy(unpinned, pin->galaxy_seed, pin->shape, pin->stars, &galaxy) &&
        ws_power_find(&galaxy, key, &power) != WS_OK)
        ws_content_mistake(reader, place,
                           "Galaxy %s has no such faction. If you use ?shape= or ?stars=, give it "
                           "as 'shape' or 'stars'.",
                           pin->galaxy);
    if (pin->government == WS_GOVERNMENT_NONE)
        ws_content_mistake(reader, place,
                           "A faction's government cannot be 'none'. Try 'anarchy'.");
    if (pin->name && strchr(pin->name, '\n'))
        ws_content_mistake(reader, place, "A name must be one line.");
    place.member = "colour";
    if (pin->colour && ws_pack_read_colour(reader, place, pin->colour, &pin->rgb))
        pin->style_seed = nearest_style(
            ws_seed_at(pin->galaxy_seed + (uint64_t)pin->slot, pin->x, pin->y), pin->rgb);
}

void ws_faction_pins_place(ws_content_reader *reader, ws_content *content)
{
    ws_faction_pin *pins = (ws_faction_pin *)content->factions;
    ws_content unpinned = *content;
    unpinned.faction_count = 0;
    for (ws_faction_pin *pin = pins; pin < pins + content->faction_count; pin++) {
        int32_t earlier_mistakes = reader->mistake_count;
        place_faction(reader, &unpinned, pin);
        for (ws_faction_pin *other = pins; other < pin && reader->mistake_count == earlier_mistakes;
             other++)
            if (other->galaxy_seed == pin->galaxy_seed && other->x == pin->x &&
                other->y == pin->y && other->slot == pin->slot)
                ws_content_mistake(reader, ws_content_row_place(reader, "factions", pin->id),
                                   "%s is the same faction.", other->id);
    }
}
