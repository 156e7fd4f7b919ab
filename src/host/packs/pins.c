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

bool ws_pin_read_seed(ws_content_reader *reader, ws_content_place place, const char *text,
                      uint64_t *out)
{
    ws_problem problem;
    if (!text || !*text || !normalise(reader, &text))
        return false;
    return ws_seed_parse("seed", text, out, &problem) == WS_OK ||
           ws_content_mistake(reader, place, "%s", problem.detail);
}

bool ws_pin_open_galaxy(const ws_content *unpinned, uint64_t seed, const char *shape, int32_t stars,
                        ws_galaxy *out)
{
    ws_galaxy_params params = {.seed = seed, .shape = WS_AUTO, .mix = WS_MIX_GAME};
    for (int32_t i = 0; shape && ws_galaxy_shapes[i]; i++)
        if (ws_ascii_same(shape, strlen(shape), ws_galaxy_shapes[i]))
            params.shape = i;
    ws_galaxy_make(&params, NULL, out);
    ws_galaxy_use(out, unpinned);
    return stars == WS_AUTO && (!shape || params.shape != WS_AUTO);
}

static bool locate(ws_content_reader *reader, ws_pin *pin)
{
    ws_star_key key;
    if (!ws_star_id_parse(pin->id, strlen(pin->id), &key))
        return MISTAKE(reader, pin, "A pin goes under a system's id, such as e0s0-0 or w3n12-7.");
    if (!ws_pin_read_seed(reader, ws_content_row_place(reader, "pins", pin->id), pin->galaxy,
                          &pin->galaxy_seed))
        return false;
    pin->x = key.x;
    pin->y = key.y;
    pin->slot = key.slot;
    return true;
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
    bool visible = ws_pin_open_galaxy(unpinned, pin->galaxy_seed, pin->shape, pin->stars, &galaxy);
    ws_planet_pins_read(reader, visible ? &galaxy : NULL, pin);
    if (visible) {
        int32_t count = ws_sector_at(&galaxy, pin->x, pin->y).star_count;
        if (pin->slot >= count)
            MISTAKE(reader, pin,
                    "Galaxy %s has no such system: the last slot of that sector is %d. If you use "
                    "?shape= or ?stars=, give it as 'shape' or 'stars'.",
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
