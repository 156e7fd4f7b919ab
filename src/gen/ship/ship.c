/*
 * A ship is built as one half, in a fixed grid of voxels, and mirrored at the end.
 *
 * 1. The class's plan (plan_*.c) lays out tapered pods and wings (parts.c). Each is a solid frame
 *    covered in plating, a relief pattern made from extruded font glyphs (plating.c).
 * 2. The plan adds engines, guns and a cockpit (fittings.c), which also record their mounts.
 * 3. Stripes and lit windows are painted on (decals.c).
 * 4. Loose voxels are dropped, and the half is mirrored and centred (finish.c).
 * 5. Game statistics are measured from the voxels (statistics.c).
 *
 * Every random choice is hashed from a label, and most are pulled towards a value hashed from the
 * faction's seed. That is what makes a fleet look related. The ranges in the plans are lengths in
 * voxels or shares of another length, and each has its label beside it.
 */
#include <worldseed/ship.h>

#include <string.h>

#include <worldseed/grammar.h>
#include <worldseed/seed.h>

#include "gen/ship/decals.h"
#include "gen/ship/finish.h"
#include "gen/ship/plans.h"
#include "gen/ship/statistics.h"

const char *const ws_ship_classes[] = {"fighter", "shuttle", "corvette", "freighter",
                                       "cruiser", "capital", "station",  NULL};

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_ship_params)},
    {WS_PARAM(ws_ship_params, faction, OPTIONAL_SEED), .world = true,
     .description = "A seed that fixes palette, glyphs and habits of form, so that its ships make "
                    "a fleet. Without it, each ship has a faction of its own."},
    {WS_PARAM_AS("class", ws_ship_params, ship_class, CHOICE), .options = ws_ship_classes,
     .automatic = true, .world = true,
     .description = "The kind of vessel. The seed picks any but a station."},
    {WS_PARAM(ws_ship_params, name, TEXT), .max = WS_SHIP_NAME_SIZE - 1, .world = true,
     .description = "What it is called. The seed picks a name. It changes nothing else."},
};
const ws_schema ws_ship_schema = {params_table, WS_COUNT(params_table)};

/* A voxel's side is a power of two, so that every vertex is exact. */
static const struct {
    void (*plan)(ws_ship_builder *builder);
    double voxel_m;
} classes[WS_SHIP_CLASS_COUNT] = {
    {ws_plan_fighter, 0.25}, {ws_plan_shuttle, 0.5}, {ws_plan_corvette, 1}, {ws_plan_freighter, 2},
    {ws_plan_cruiser, 4},    {ws_plan_capital, 8},   {ws_plan_station, 16},
};

static int32_t choose_class(const ws_ship_params *params)
{
    static const double weights[WS_SHIP_STATION] = {3, 1.3, 2, 1.4, 1.6, 1.5};
    if (params->ship_class != WS_AUTO)
        return params->ship_class;
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, "class"));
    return ws_rng_weighted(&rng, weights, WS_COUNT(weights));
}

static void name_ship(const ws_content *content, const char *given, ws_ship *ship)
{
    enum {
        INVENTED_NAME_SIZE = 64
    };
    if (given) {
        memcpy(ship->name, given, strlen(given) + 1);
        return;
    }
    const char *variables[] = {ws_ship_classes[ship->ship_class], "", NULL};
    ws_text_write(content, "ship.name", ship->seed, 0, variables, ship->name, INVENTED_NAME_SIZE);
}

ws_status ws_ship_generate(ws_arena *arena, const ws_content *content, const ws_ship_params *params,
                           ws_ship *out)
{
    if (!ws_params_valid(&ws_ship_schema, params))
        return WS_ERR_PARAM;
    ws_ship ship = {.seed = params->seed, .ship_class = choose_class(params)};
    ship.faction =
        params->faction.given ? params->faction.value : ws_seed_child(params->seed, "faction");
    ship.livery = ws_ship_faction_livery(ship.faction);
    ws_ship_builder builder = ws_ship_builder_make(arena, &ship);
    if (builder.failed)
        return WS_ERR_MEMORY;

    bool station = ship.ship_class == WS_SHIP_STATION;
    classes[ship.ship_class].plan(&builder);
    if (!station)
        ws_paint_stripes(&builder);
    if (!station && ship.ship_class != WS_SHIP_FIGHTER)
        ws_paint_windows(&builder);
    ws_status status = ws_ship_finish(&builder, classes[ship.ship_class].voxel_m, station);
    if (status != WS_OK)
        return status;

    ws_ship_measure(&ship);
    name_ship(content, params->name, &ship);
    *out = ship;
    return WS_OK;
}
