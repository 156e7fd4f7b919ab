/* Freighters: a drive and a cab at the ends of a spine that is hung with cargo. */
#include <worldseed/seed.h>

#include "gen/ship/plans.h"
#include "gen/ship/warship.h"

typedef enum cargo {
    CARGO_CONTAINERS,
    CARGO_TANKS,
    CARGO_GLOBES,
    CARGO_HOLDS,
    CARGO_BARGES,
    CARGO_COUNT
} cargo;

static const double bay_lengths[CARGO_COUNT] = {12, 24, 17, 19, 26};

/* One stretch of the spine. */
typedef struct bay {
    double back, front;
    uint64_t seed;
} bay;

static uint8_t cargo_paint(uint64_t seed)
{
    return (uint8_t)(WS_PAINT_CARGO + seed % WS_CARGO_PAINTS);
}

static void load_containers(ws_ship_builder *builder, bay at)
{
    const int32_t pitch = 5, columns = ws_ship_chance(builder, "wide load", 0.5) ? 3 : 2;
    for (int32_t column = 0; column < columns; column++) {
        uint64_t stack = ws_seed_nth(at.seed, column);
        int32_t tiers = column + 1 < columns && stack % 3 == 0 ? 3 : stack % 7 == 1 ? 1 : 2;
        for (int32_t tier = 0; tier < tiers; tier++) {
            double x = 1 + column * pitch, y = (tier - 1) * pitch;
            ws_ship_fill_box(builder, (ws_vec3){x - 1, y - (tier > 0), at.back + 2},
                             (ws_vec3){x + 2, y + 2, at.front - 2}, WS_PAINT_FRAME);
            ws_ship_fill_box(builder, (ws_vec3){x, y, at.back + 1},
                             (ws_vec3){x + pitch - 1, y + pitch - 1, at.front},
                             cargo_paint(ws_seed_nth(stack, tier)));
        }
    }
}

/* As shares of a tank's radius. The band's relief is in voxels. */
static const double DOME_LENGTH = 0.9, DOME_END_RADIUS = 0.4, BAND_RELIEF = 0.4;

/* A drum with domed ends and a band. */
static void load_tank(ws_ship_builder *builder, ws_vec3 back, double length, double radius,
                      uint8_t paint)
{
    double dome = ws_min(radius * DOME_LENGTH, length / 2 - 1), middle = back.z + length / 2;
    ws_pod_end ends[] = {{back.z, radius * DOME_END_RADIUS, radius * DOME_END_RADIUS},
                         {back.z + dome, radius, radius},
                         {back.z + length - dome, radius, radius},
                         {back.z + length, radius * DOME_END_RADIUS, radius * DOME_END_RADIUS}};
    for (int i = 0; i < 3; i++)
        ws_build_plain(builder,
                       (ws_pod){.x = back.x, .y = back.y, .back = ends[i], .front = ends[i + 1]},
                       WS_SECTION_ROUND, paint);
    ws_pod band = {.x = back.x,
                   .y = back.y,
                   .back = {middle - 1, radius + BAND_RELIEF, radius + BAND_RELIEF},
                   .front = {middle + 1, radius + BAND_RELIEF, radius + BAND_RELIEF}};
    ws_build_plain(builder, band, WS_SECTION_ROUND, WS_PAINT_FRAME);
}

/* A flat hold on a gantry, far out from the spine. */
static void load_barge(ws_ship_builder *builder, bay at)
{
    double x = ws_ship_random(builder, "gantry", 13, 18), middle = (at.back + at.front) / 2;
    ws_pod hold = {.x = x, .y = 0, .back = {at.back + 3, 7, 4}, .front = {at.front - 2, 7, 4}};
    ws_build_plain(builder, hold, builder->section, cargo_paint(at.seed));
    ws_build_pod(
        builder, "gantry",
        (ws_pod){.x = 0, .y = 1, .back = {middle - 3, x + 8, 5}, .front = {middle + 3, x + 8, 5}});
    ws_ship_fill_box(builder, (ws_vec3){0, 2, at.back}, (ws_vec3){2, 4, at.front}, WS_PAINT_HULL);
}

/* In voxels. A pair of tanks lies above and below the keel line, just clear of each other. */
static const double TANK_LEVEL = 4.6, TANK_RADIUS = 4.2, MOST_GLOBE_RADIUS = 8.5;

static void load_bay(ws_ship_builder *builder, cargo kind, bay at)
{
    double length = at.front - at.back, middle = at.back + length / 2;
    uint8_t paint =
        cargo_paint((ws_ship_chance(builder, "mixed load", 0.4) ? at.seed : builder->seed) % 3);
    if (kind == CARGO_CONTAINERS) {
        load_containers(builder, at);
    } else if (kind == CARGO_TANKS) {
        ws_ship_fill_box(builder, (ws_vec3){0, -4, middle - 1}, (ws_vec3){6, 4, middle + 1},
                         WS_PAINT_FRAME);
        for (int32_t side = -1; side <= 1; side += 2)
            load_tank(builder, (ws_vec3){6, side * TANK_LEVEL, at.back + 1}, length - 1,
                      TANK_RADIUS, paint);
    } else if (kind == CARGO_BARGES) {
        load_barge(builder, at);
    } else if (kind == CARGO_GLOBES) {
        double radius = ws_min(length / 2, MOST_GLOBE_RADIUS);
        double x = ws_nearest(radius + 1), rail = x + radius;
        load_tank(builder, (ws_vec3){x, 0, middle - radius + 1}, 2 * radius - 2, radius - 1,
                  WS_PAINT_CARGO + 2);
        ws_ship_fill_box(builder, (ws_vec3){0, -1, middle - 1}, (ws_vec3){rail, 1, middle + 1},
                         WS_PAINT_FRAME);
        ws_ship_fill_box(builder, (ws_vec3){rail - 1, -2, at.back},
                         (ws_vec3){rail + 1, 2, at.front}, WS_PAINT_PRIMARY);
        ws_ship_fill_box(builder, (ws_vec3){0, 2, at.back + 1}, (ws_vec3){2, 5, at.front - 1},
                         WS_PAINT_HULL);
    } else {
        double width = ws_faction_random(builder, "beam", 9, 15),
               height = ws_ship_random(builder, "hold", 6, 9);
        ws_build_plain(builder,
                       (ws_pod){.x = 0,
                                .y = 0,
                                .back = {at.back + 2, width - 1, height - 1},
                                .front = {at.front - 1, width - 1, height - 1}},
                       builder->section, paint);
        ws_build_pod(builder, "clamp",
                     (ws_pod){.x = 0,
                              .y = 0,
                              .back = {middle - 2, width + 1, height + 1},
                              .front = {middle + 3, width + 1, height + 1}});
    }
}

/* As shares of the cab's length, width and height. */
static const double CAB_WIDEST_AT = 0.4, CAB_BACK_WIDTH = 0.8, CAB_BACK_HEIGHT = 0.85,
                    NOSE_WIDTH = 0.4, NOSE_DROOP = 0.35;

static void build_cab(ws_ship_builder *builder, double back, double length)
{
    double width = ws_ship_random(builder, "cab", 5.5, 9),
           height = ws_ship_random(builder, "cab height", 4.5, 6.5);
    ws_pod_end widest = {ws_lerp(back, length, CAB_WIDEST_AT), width, height};
    ws_build_pod(builder, "cab",
                 (ws_pod){.back = {back, width * CAB_BACK_WIDTH, height * CAB_BACK_HEIGHT},
                          .front = widest});
    ws_build_pod(builder, "nose",
                 (ws_pod){.x = 0,
                          .y = 0,
                          .back = widest,
                          .front = {length, width * NOSE_WIDTH, 2},
                          .rise = -height * NOSE_DROOP});
    ws_fit_gun(builder, (ws_vec3){width - 2, -1, widest.z}, 9);
    ws_fit_canopy(builder, widest.z - 1, length - 4, width * 0.5);
}

typedef enum outrigger {
    NO_OUTRIGGERS,
    NACELLES,
    HOOP,
    RADIATORS
} outrigger;

/* As shares of the drive's width, height and length. */
static const double DRIVE_FRONT_WIDTH = 0.8, DRIVE_FRONT_HEIGHT = 0.9, FIN_CHORD = 0.7;

void ws_plan_freighter(ws_ship_builder *builder)
{
    double length = ws_ship_random(builder, "length", 82, 108),
           width = ws_faction_random(builder, "beam", 8, 14);
    double height = ws_ship_random(builder, "depth", 5.5, 8);
    double first = ws_nearest(ws_ship_random(builder, "drive", 14, 20)),
           last = length - ws_ship_random(builder, "cab length", 19, 25);
    ws_pod drive = {.back = {0, width, height},
                    .front = {first, width * DRIVE_FRONT_WIDTH, height * DRIVE_FRONT_HEIGHT}};
    ws_ship_fill_box(builder, (ws_vec3){0, -2, 2}, (ws_vec3){3, 2, last + 4}, WS_PAINT_METAL);
    ws_build_pod(builder, "drive", drive);
    ws_fit_engine_bank(builder, drive);
    static const outrigger choices[] = {NACELLES, NO_OUTRIGGERS, NACELLES, HOOP, RADIATORS};
    outrigger outriggers = choices[ws_faction_choice(builder, "outriggers", WS_COUNT(choices))];
    if (outriggers == RADIATORS) {
        ws_build_radiators(builder, 1, width + ws_ship_random(builder, "reach", 11, 17));
    } else if (outriggers == HOOP) {
        ws_build_hoop(builder, (ws_vec2){width + 9, height + 10}, 3, 11);
    } else if (outriggers == NACELLES) {
        double x = width + ws_ship_random(builder, "reach", 5, 10),
               y = ws_faction_random(builder, "outrigger level", -6, 8);
        ws_build_wing(
            builder, "pylon",
            (ws_ship_wing){.root = {2, 0, 2, first - 1}, .tip = {x, y, 1, 9}, .thickness = 3});
        ws_fit_nacelle(builder, (ws_vec3){x, y, -3}, first + 2,
                       ws_ship_random(builder, "pod radius", 3.4, 5));
    }
    ws_fit_fins(builder, drive, ws_ship_random(builder, "fin", 6, 11), first * FIN_CHORD);

    static const cargo loads[] = {CARGO_CONTAINERS, CARGO_CONTAINERS, CARGO_TANKS,
                                  CARGO_GLOBES,     CARGO_HOLDS,      CARGO_BARGES};
    cargo kind = loads[(int32_t)ws_ship_random(builder, "cargo", 0, WS_COUNT(loads))];
    int32_t bays = ws_nearest((last - first) / bay_lengths[kind]);
    double pitch = floor((last - first - 1) / bays);
    for (int32_t i = 0; i < bays; i++)
        load_bay(builder, kind,
                 (bay){first + i * pitch, first + (i + 1) * pitch, ws_seed_nth(builder->seed, i)});
    build_cab(builder, last, length);
}
