/* The `planets` of a pin: {"main": {...}, "2": {...}}. */
#include "core/ascii.h"
#include "gen/pins/planets.h"
#include "host/content/table.h"
#include "host/packs/pins.h"

static bool read_index(ws_content_reader *reader, ws_content_place place, int32_t *out)
{
    const char *key = place.planet;
    *out = strcmp(key, "main") == 0 ? WS_MAIN_WORLD : key[0] - '0';
    return strcmp(key, "main") == 0 || (ws_ascii_digit(key[0]) && !key[1]) ||
           ws_content_mistake(reader, place,
                              "A planet goes under \"main\", or its index in `planets`, 0 to 9.");
}

static void check_climate(ws_content_reader *reader, ws_content_place place,
                          const ws_planet_pin *pin)
{
    bool has_kelvin = pin->temperature_k != WS_AUTO, has_water = pin->water != WS_AUTO;
    if (pin->type < 0) {
        if (pin->type == WS_AUTO && (has_kelvin || has_water))
            ws_content_mistake(reader, place, "A 'temperature_k' or 'water' needs a 'type'.");
        return;
    }
    const ws_pinned_climate *limits = &ws_pinned_climates[pin->type];
    const char *type = ws_planet_type_names[pin->type];
    if (limits->most_k == 0)
        ws_content_mistake(reader, place,
                           "No planet can be made a giant: its mass would move the other orbits.");
    else if (has_kelvin &&
             (pin->temperature_k < limits->least_k || pin->temperature_k > limits->most_k))
        ws_content_mistake(reader, place, "The 'temperature_k' of type %s must be from %g to %g.",
                           type, limits->least_k, limits->most_k);
    else if (has_water && (pin->water < limits->least_water || pin->water > limits->most_water))
        ws_content_mistake(reader, place, "The 'water' of type %s must be from %g to %g.", type,
                           limits->least_water, limits->most_water);
}

/* Checks the pin against the real planet. The index of the main world becomes WS_MAIN_WORLD. */
static void check_planet(ws_content_reader *reader, ws_content_place place, const ws_system *system,
                         ws_planet_pin *pin)
{
    if (pin->index >= system->planet_count) {
        ws_content_mistake(reader, place, "The last planet of that system is number %d.",
                           system->planet_count - 1);
        return;
    }
    if (pin->index == system->main_world)
        pin->index = WS_MAIN_WORLD;
    const ws_body *planet =
        &system->planets[pin->index == WS_MAIN_WORLD ? system->main_world : pin->index];
    if (pin->type != WS_AUTO && planet->tags & WS_TAG(GIANT))
        ws_content_mistake(reader, place,
                           "It is a giant, whose 'type' cannot change: its mass holds the other "
                           "orbits in place.");
}

/* The system as the built-in content has it: a pack changes none of its planets but by pins. */
static bool find_system(ws_content_reader *reader, const ws_galaxy *galaxy, const ws_pin *pin,
                        ws_system *out)
{
    ws_galaxy bare = *galaxy;
    bare.content = NULL;
    ws_star star;
    if (ws_star_find(&bare, (ws_star_key){pin->x, pin->y, pin->slot}, &star) != WS_OK)
        return false;
    bool made = ws_system_generate(reader->scratch, &bare, &star, 0, out) == WS_OK;
    reader->out_of_memory |= !made;
    return made;
}

void ws_planet_pins_read(ws_content_reader *reader, const ws_galaxy *galaxy, ws_pin *pin)
{
    ws_content_place place = ws_content_row_place(reader, "pins", pin->id);
    json_t *row = json_object_get(json_object_get(place.file->root, "pins"), pin->id);
    json_t *section = json_object_get(row, "planets"), *members;
    if (section && !json_is_object(section))
        ws_content_mistake(reader, place, "'planets' must be an object, such as {\"main\": {}}.");
    if (json_object_size(section) == 0)
        return;
    ws_system system;
    bool visible = galaxy && find_system(reader, galaxy, pin, &system);
    ws_planet_pin *planets =
        ws_content_need(reader, WS_ZEROED(reader->arena, ws_planet_pin, json_object_size(section)));
    pin->planets = planets;
    json_object_foreach(section, place.planet, members)
    {
        if (!planets || !read_index(reader, place, &planets[pin->planet_count].index))
            continue;
        if (!json_is_object(members)) {
            ws_content_mistake(reader, place, "This must be an object, in braces.");
            continue;
        }
        ws_planet_pin *own = &planets[pin->planet_count++];
        ws_params_default(&ws_planet_pin_schema, own);
        ws_content_read_row(reader, place, &ws_planet_pin_schema, members, true, (uint8_t *)own);
        ws_pin_read_seed(reader, place, own->seed, &own->seed_value);
        if (own->name && strchr(own->name, '\n'))
            ws_content_mistake(reader, place, "A name must be one line.");
        check_climate(reader, place, own);
        if (visible)
            check_planet(reader, place, &system, own);
        for (const ws_planet_pin *earlier = planets; earlier < own; earlier++)
            if (earlier->index == own->index)
                ws_content_mistake(reader, place, "The main world is pinned twice.");
    }
}
