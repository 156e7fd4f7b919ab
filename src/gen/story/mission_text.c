/* A mission's words. */
#include <string.h>

#include "core/grammar/tables.h"
#include "core/maths.h"
#include "gen/story/mission.h"

/* With commas between the thousands. */
static void write_number(int32_t number, char out[WS_DECIMAL_SIZE])
{
    char digits[WS_DECIMAL_SIZE];
    const char *end = ws_decimal_signed(digits, number);
    for (const char *at = digits; at < end; at++) {
        if (at > digits && (end - at) % 3 == 0)
            *out++ = ',';
        *out++ = *at;
    }
    *out = '\0';
}

static void set_cargo(const ws_mission *mission, ws_mission_writer *script)
{
    ws_writer *writer = &script->writer;
    char quantity[WS_DECIMAL_SIZE];
    write_number(mission->cargo.quantity, quantity);
    ws_writer_set(writer, "good", mission->cargo.good->name);
    ws_writer_set(writer, "unit", mission->cargo.good->unit);
    ws_writer_set(writer, "quantity", mission->cargo.quantity > 1 ? quantity : NULL);
    ws_writer_write(writer, "mission.cargo", mission->seed, script->cargo, sizeof script->cargo);
    ws_writer_set(writer, "quantity", NULL);
    ws_writer_set(writer, "cargo", script->cargo);
}

/* The facts that a mission's prose may test, as in <[if ?over_a_week] this|that>. */
static bool mission_has_fact(void *subject, const char *fact)
{
    const double nearby_ly = 20;
    const ws_mission *mission = subject;
    if (strcmp(fact, "over_a_week") == 0)
        return mission->days > 7;
    if (strcmp(fact, "over_a_fortnight") == 0)
        return mission->days > 14;
    if (strcmp(fact, "over_a_month") == 0)
        return mission->days > 31;
    return strcmp(fact, "nearby") == 0 && mission->distance_ly < nearby_ly;
}

static void set_faction(const ws_galaxy *galaxy, const ws_claim *claim, const char *variable,
                        ws_writer *writer, ws_faction *faction)
{
    if (!claim->claimed)
        return;
    ws_faction_make(galaxy, &claim->power, faction);
    ws_writer_set(writer, variable, faction->name);
}

/* What a pack may compose a job from. The built-in plots use none of it, so they do not pay for it.
 */
static void set_circumstances(const ws_galaxy *galaxy, const ws_place *origin,
                              const ws_mission *mission, ws_mission_writer *script)
{
    const double long_ly = 55, urgent_haste = 1.25;
    ws_writer *writer = &script->writer;
    const char *const *tags = ws_options_extended(galaxy->content->option_lists, ws_tag_names);
    for (ws_tags left = origin->society.tags; left; left &= left - 1) {
        char name[sizeof WS_ORIGIN_TAG_PREFIX + WS_MAX_OPTION_LETTERS] = WS_ORIGIN_TAG_PREFIX;
        const char *tag = tags[__builtin_ctzll(left)];
        memcpy(name + strlen(name), tag, strlen(tag) + 1);
        ws_writer_set(writer, name, "");
    }
    const ws_claim *here = &origin->claim, *there = &mission->destination.claim;
    set_faction(galaxy, here, "trip.origin_faction", writer, &script->factions[0]);
    set_faction(galaxy, there, "trip.destination_faction", writer, &script->factions[1]);
    bool border =
        here->claimed != there->claimed || !ws_faction_same(here->power.key, there->power.key);
    write_number(ws_maxi((int32_t)(mission->distance_ly + 0.5), 1), script->distance);
    ws_writer_set(writer, "trip.light_years", script->distance);
    ws_writer_set(writer, "trip.border", border ? "" : NULL);
    ws_writer_set(writer, "trip.long", mission->distance_ly > long_ly ? "" : NULL);
    ws_writer_set(writer, "trip.returns", mission->plot->returns ? "" : NULL);
    ws_writer_set(writer, "trip.urgent", mission->plot->haste >= urgent_haste ? "" : NULL);
}

ws_status ws_mission_write_heading(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                                   ws_mission *mission, ws_mission_writer *script)
{
    ws_writer *writer = &script->writer;
    ws_writer_start(writer, galaxy->content, mission->destination.society.tags);
    ws_writer_consult(writer, mission_has_fact, mission);
    write_number(mission->days, script->days);
    write_number(mission->reward_credits, script->reward);
    mission->client = ws_writer_text(writer, arena, "person.name", mission->seed);
    ws_writer_set(writer, "client", mission->client);
    ws_writer_set(writer, "origin", origin->star.name);
    ws_writer_set(writer, "destination", mission->destination.star.name);
    ws_writer_set(writer, "days", script->days);
    ws_writer_set(writer, "reward", script->reward);
    if (mission->site.kind != WS_SITE_NONE)
        ws_writer_set(writer, "site", mission->site.interior.name);
    if (mission->cargo.good)
        set_cargo(mission, script);
    if (galaxy->content && galaxy->content->digest)
        set_circumstances(galaxy, origin, mission, script);
    mission->title = ws_writer_text(writer, arena, mission->plot->title, mission->seed);
    return mission->client && mission->title ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_mission_write_body(ws_arena *arena, ws_mission *mission, ws_mission_writer *script)
{
    enum {
        TERMS_SIZE = 256
    };
    ws_writer *writer = &script->writer;
    const ws_mission_plot *plot = mission->plot;
    char text[WS_TEXT_SIZE + TERMS_SIZE];
    size_t size = ws_writer_write(writer, plot->text, mission->seed, text, WS_TEXT_SIZE);
    text[size++] = ' ';
    size += ws_writer_write(writer, "mission.terms", mission->seed, text + size, TERMS_SIZE);
    mission->text = ws_arena_text(arena, text, size);
    mission->says = ws_writer_text(writer, arena, plot->says, mission->seed);
    mission->thanks = ws_writer_text(writer, arena, plot->thanks, mission->seed);
    ws_status status = ws_venue_name_goal(arena, writer, &plot->setting, &mission->site);
    mission->incomplete = writer->incomplete;
    return mission->text && mission->says && mission->thanks ? status : WS_ERR_MEMORY;
}
