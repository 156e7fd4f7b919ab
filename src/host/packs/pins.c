#include "host/packs/pins.h"

#include <stdlib.h>

#include <worldseed/pins.h>
#include <worldseed/society.h>

#include "api/value.h"
#include "core/ascii.h"
#include "gen/pins/order.h"
#include "host/content/table.h"
#include "host/unicode.h"

#define MISTAKE(reader, pin, ...)                                                                  \
    ws_content_mistake(reader, ws_content_row_place(reader, "pins", (pin)->id), __VA_ARGS__)

/* As a URL's text is, so that what players type can match it. */
static bool normalise(ws_content_reader *reader, const char **text)
{
    bool done = ws_unicode_normalise(reader->arena, *text, text) == WS_OK;
    reader->out_of_memory |= !done;
    return done;
}

static bool locate(ws_content_reader *reader, ws_pin *pin)
{
    ws_star_key key;
    ws_problem problem;
    if (!ws_star_id_parse(pin->id, strlen(pin->id), &key))
        return MISTAKE(reader, pin, "A pin goes under a system's id, such as e0s0-0 or w3n12-7.");
    if (!pin->galaxy || !*pin->galaxy || !normalise(reader, &pin->galaxy))
        return false;
    if (ws_seed_parse("galaxy", pin->galaxy, &pin->galaxy_seed, &problem) != WS_OK)
        return MISTAKE(reader, pin, "%s", problem.detail);
    pin->x = key.x;
    pin->y = key.y;
    pin->slot = key.slot;
    return true;
}

/* The pin's galaxy with no pins on it. False if its shape is a map, which a pack cannot see. */
static bool open_galaxy(const ws_content *unpinned, const ws_pin *pin, ws_galaxy *out)
{
    ws_galaxy_params params = {pin->galaxy_seed, WS_AUTO, WS_MIX_GAME};
    for (int32_t i = 0; pin->shape && ws_galaxy_shapes[i]; i++)
        if (ws_ascii_same(pin->shape, strlen(pin->shape), ws_galaxy_shapes[i]))
            params.shape = i;
    ws_galaxy_make(&params, NULL, out);
    ws_galaxy_use(out, unpinned);
    return !pin->shape || params.shape != WS_AUTO;
}

static void check_name(ws_content_reader *reader, const ws_galaxy *galaxy, ws_pin *pin)
{
    if (!normalise(reader, &pin->name))
        return;
    if (!*pin->name || strlen(pin->name) >= WS_STAR_NAME_SIZE || strchr(pin->name, '\n')) {
        MISTAKE(reader, pin, "A name must be one line of 1 to %d bytes.", WS_STAR_NAME_SIZE - 1);
        return;
    }
    ws_star star = {.key = {pin->x, pin->y, pin->slot}};
    memcpy(star.name, pin->name, strlen(pin->name) + 1);
    char full_name[WS_FULL_NAME_SIZE], id[WS_STAR_ID_SIZE];
    ws_star_full_name(galaxy, &star, full_name);
    ws_star_key other;
    if ((ws_full_name_decode(galaxy, full_name, &other) ||
         ws_full_name_decode(galaxy, pin->name, &other)) &&
        (other.x != pin->x || other.y != pin->y || other.slot != pin->slot)) {
        ws_star_id_format(other, id);
        MISTAKE(reader, pin, "'%s' is already the name of %s. Choose another.", pin->name, id);
    }
}

static void check_facts(ws_content_reader *reader, const ws_pin *pin)
{
    bool emptied = pin->population == 0 || pin->economy == WS_ECONOMY_NONE ||
                   pin->government == WS_GOVERNMENT_NONE;
    bool settled = pin->population > 0 || pin->economy > WS_ECONOMY_NONE ||
                   pin->government > WS_GOVERNMENT_NONE || pin->tech_level != WS_AUTO;
    if (pin->tags & ~WS_PACK_TAGS)
        MISTAKE(reader, pin,
                "'tags' may list only the pack's own. The others follow from the facts.");
    if (emptied && settled)
        MISTAKE(reader, pin,
                "A population of 0, or an economy or government of 'none', empties the system; "
                "its other facts need people.");
}

static void check_pin(ws_content_reader *reader, const ws_content *unpinned, ws_pin *pin)
{
    ws_galaxy galaxy;
    if (open_galaxy(unpinned, pin, &galaxy)) {
        int32_t count = ws_sector_at(&galaxy, pin->x, pin->y).star_count;
        if (pin->slot >= count)
            MISTAKE(reader, pin,
                    "Galaxy %s has no such system: the last slot of that sector is %d. If you use "
                    "?shape=, give it as 'shape'.",
                    pin->galaxy, count - 1);
    }
    if (pin->name)
        check_name(reader, &galaxy, pin);
    check_facts(reader, pin);
}

static void check_clash(ws_content_reader *reader, const ws_pin *earlier, const ws_pin *pin)
{
    if (ws_pin_order(earlier, pin) == 0)
        MISTAKE(reader, pin, "%s is the same system.", earlier->id);
    else if (earlier->galaxy_seed == pin->galaxy_seed && earlier->name && pin->name &&
             ws_ascii_same(pin->name, strlen(pin->name), earlier->name))
        MISTAKE(reader, pin, "%s is named '%s' too.", earlier->id, earlier->name);
}

static int compare_pins(const void *a, const void *b)
{
    return ws_pin_order(a, b);
}

void ws_pins_place(ws_content_reader *reader, ws_content *content)
{
    ws_pin *pins = (ws_pin *)content->pins;
    int32_t count = content->pin_count, placed = 0;
    content->pin_count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!locate(reader, &pins[i]))
            continue;
        check_pin(reader, content, &pins[i]);
        for (int32_t k = 0; k < placed; k++)
            check_clash(reader, &pins[k], &pins[i]);
        pins[placed++] = pins[i];
    }
    qsort(pins, (size_t)placed, sizeof *pins, compare_pins);
    content->pin_count = placed;
}
