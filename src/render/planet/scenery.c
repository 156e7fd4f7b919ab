#include "render/planet/scenery.h"

#include "core/assert.h"

static const double WIDEST_CROWN_M = 12; /* Its radius. */

/* How a kind looks from above, as in ws_crown. */
typedef struct crown {
    float spread; /* Its radius over its height; 0 if it is too slight to draw. */
    float clumps, raggedness, dome;
} crown;

static const crown crowns[WS_SCENERY_KIND_COUNT] = {
    [WS_SCENERY_BROADLEAF] = {0.46F, 1.1F, 0.34F, 0.55F},
    [WS_SCENERY_CONIFER] = {0.29F, 1.6F, 0.4F, 0.9F},
    [WS_SCENERY_PALM] = {0.4F, 1.8F, 0.7F, 0.35F},
    [WS_SCENERY_ACACIA] = {0.55F, 1.3F, 0.4F, 0.3F},
    [WS_SCENERY_CACTUS] = {0.18F, 1, 0.3F, 0.4F},
    [WS_SCENERY_DEAD_TREE] = {0.25F, 2, 0.9F, 0.3F},
    [WS_SCENERY_MUSHROOM] = {0.42F, 0.4F, 0.05F, 0.5F},
    [WS_SCENERY_BUSH] = {0.9F, 1, 0.3F, 0.5F},
    [WS_SCENERY_FERN] = {0.7F, 1.5F, 0.5F, 0.3F},
    [WS_SCENERY_REEDS] = {0.5F, 1.5F, 0.4F, 0.2F},
    [WS_SCENERY_ROCK] = {0.8F, 0.6F, 0.4F, 0.8F},
    [WS_SCENERY_BOULDER] = {0.75F, 0.6F, 0.4F, 0.8F},
    [WS_SCENERY_CRYSTAL] = {0.5F, 1.2F, 0.6F, 0.6F},
    [WS_SCENERY_ORE] = {0.7F, 0.6F, 0.4F, 0.6F},
    [WS_SCENERY_ICE] = {0.6F, 0.6F, 0.4F, 0.4F},
};

/* False for kinds whose colour is their own affair, such as flowers and ores. */
static bool colour_of(const ws_planet_style *style, const ws_scenery_item *item, ws_rgb *out)
{
    const ws_rgb *swatches = style->swatches;
    float variety = (float)ws_hash_fraction(item->seed, 0);
    float forest = (item->warmth_k - WS_FOREST_START_K) / (WS_FOREST_FULL_K - WS_FOREST_START_K);
    float jungle = (item->warmth_k - WS_JUNGLE_START_K) / (WS_JUNGLE_FULL_K - WS_JUNGLE_START_K);
    ws_rgb leaves =
        ws_rgb_mix(swatches[WS_SWATCH_TAIGA], swatches[WS_SWATCH_FOREST], ws_clampf(forest, 0, 1));
    leaves = ws_rgb_mix(leaves, swatches[WS_SWATCH_JUNGLE], ws_clampf(jungle, 0, 1));
    ws_rgb sward = swatches[item->climate == WS_CLIMATE_ARID ? WS_SWATCH_STEPPE : WS_SWATCH_MEADOW];
    switch (item->kind) {
    case WS_SCENERY_CONIFER:
        *out =
            ws_rgb_scale(ws_rgb_mix(leaves, swatches[WS_SWATCH_TAIGA], 0.5F), 1 + 0.25F * variety);
        return true;
    case WS_SCENERY_GRASS:
    case WS_SCENERY_REEDS:
        *out = ws_rgb_mix(sward, swatches[WS_SWATCH_STEPPE], 0.5F * variety);
        return true;
    case WS_SCENERY_ROCK:
    case WS_SCENERY_BOULDER:
        *out = ws_rgb_mix(swatches[WS_SWATCH_ROCK], swatches[WS_SWATCH_GRAVEL],
                          0.15F + 0.45F * variety);
        return true;
    case WS_SCENERY_ICE:
        *out = ws_rgb_mix(swatches[WS_SWATCH_ICE], swatches[WS_SWATCH_SNOW], 0.5F);
        return true;
    case WS_SCENERY_DEAD_TREE:
    case WS_SCENERY_FLOWERS:
    case WS_SCENERY_CRYSTAL:
    case WS_SCENERY_ORE:
        *out = swatches[WS_SWATCH_GRAVEL];
        return false;
    default:
        *out = ws_rgb_scale(ws_rgb_mix(leaves, sward, 0.04F + 0.25F * variety * variety), 1.05F);
        return true;
    }
}

ws_scenery_params ws_scenery_params_of(const ws_planet_style *style, const ws_scenery_item *item)
{
    ws_rgb colour;
    bool given = colour_of(style, item, &colour);
    return (ws_scenery_params){
        .seed = item->seed,
        .kind = item->kind,
        .climate = item->climate,
        .height_m = ws_nearest(item->height_m * 10.0) / 10.0,
        .rgb = given ? (int32_t)ws_rgb_to_hex(colour) : WS_AUTO,
    };
}

/* The picture's projection, as if it were linear, and how far beyond the picture things matter. */
typedef struct window {
    ws_vec3 right, down; /* A unit vector's products with these are pixels from the centre. */
    ws_vec2 centre, low, high;
} window;

static window window_of(const ws_ground_frame *frame, double crown_m, double shadow_m)
{
    ws_vec2 degrees = ws_sphere_degrees(frame->centre);
    ws_flat_map map = ws_flat_map_at(frame->style->planet, degrees.y, degrees.x, 1);
    ws_vec2 centre = ws_frame_pixel(frame, frame->centre);
    ws_vec2 east =
        ws_vec2_sub(ws_frame_pixel(frame, ws_flat_map_point(&map, (ws_vec2){1, 0})), centre);
    ws_vec2 south =
        ws_vec2_sub(ws_frame_pixel(frame, ws_flat_map_point(&map, (ws_vec2){0, 1})), centre);
    double per_unit = 1 / ws_vec3_dot(map.across, map.across), spare = crown_m / frame->pixel_m + 2;
    double before = -ws_min(frame->heights->reach, 1.5 * shadow_m / frame->pixel_m + 1) - spare;
    return (window){.right = ws_vec3_add(ws_vec3_scale(map.across, east.x * per_unit),
                                         ws_vec3_scale(map.down, south.x * per_unit)),
                    .down = ws_vec3_add(ws_vec3_scale(map.across, east.y * per_unit),
                                        ws_vec3_scale(map.down, south.y * per_unit)),
                    .centre = centre,
                    .low = {before, before},
                    .high = {frame->grid->width + spare, frame->grid->height + spare}};
}

static bool is_in_window(const void *context, ws_vec3 point)
{
    const window *w = context;
    double x = w->centre.x + ws_vec3_dot(point, w->right),
           y = w->centre.y + ws_vec3_dot(point, w->down);
    return x > w->low.x && y > w->low.y && x < w->high.x && y < w->high.y;
}

ws_crown ws_crown_of(const ws_planet_style *style, const ws_scenery_item *item, ws_vec2 centre,
                     double pixel_m)
{
    const crown *shape = &crowns[item->kind];
    /* A species has only a few models, so each tree's turn varies its colour too. */
    float luck = item->turn * 37 - floorf(item->turn * 37);
    ws_rgb colour;
    colour_of(style, item, &colour);
    colour = ws_rgb_mix(colour, style->swatches[WS_SWATCH_STEPPE],
                        style->habitat.alive ? 0.2F * luck * luck * luck : 0);
    return (ws_crown){
        .centre = centre,
        .radius = (float)(ws_min(item->height_m * shape->spread, WIDEST_CROWN_M) / pixel_m),
        .height = ws_standing_px(item->height_m, pixel_m),
        .clumps = shape->clumps,
        .raggedness = shape->raggedness,
        .dome = shape->dome,
        .turn = item->turn,
        .opacity = 1,
        .colour = ws_rgb_scale(colour, 0.92F + 0.24F * item->turn),
    };
}

/* Groups of scenery that fade in together, between two sizes of pixel. */
typedef struct tier {
    uint32_t groups;
    double tallest_m, faintest_m, clearest_m;
} tier;

static const tier tiers[] = {
    {1U << WS_SCENERY_TREE, WS_TALLEST_SCENERY_M, WS_FAINTEST_TREES_M, WS_CLEAREST_TREES_M},
    {WS_ALL_SCENERY & ~(1U << WS_SCENERY_TREE), WS_TALLEST_LOW_SCENERY_M, 0.9, 0.65},
};

static ws_status draw_tier(ws_arena *arena, const ws_ground_frame *frame, const tier *t)
{
    const ws_planet *planet = frame->style->planet;
    double crown_m = ws_min(t->tallest_m, WIDEST_CROWN_M), shadow_m = t->tallest_m / WS_SHADOW_DROP;
    window w = window_of(frame, crown_m, shadow_m);
    ws_scenery_query query = {
        .centre = frame->centre,
        .radius_m = frame->radius_m + crown_m + ws_min(1.5 * shadow_m, WS_LONGEST_SHADOW_M),
        .groups = t->groups,
        .share = 1,
        .wanted = is_in_window,
        .context = &w,
    };
    ws_arena_mark mark = ws_arena_save(arena);
    ws_scenery_item *items;
    int32_t count;
    ws_status status = ws_ground_scenery(arena, planet, &query, &items, &count);
    for (int32_t i = 0; status == WS_OK && i < count; i++) {
        WS_ASSERT(items[i].height_m <= t->tallest_m);
        ws_vec3 point = items[i].point;
        double pixel_m = ws_frame_pixel_m(frame, point);
        ws_crown dome = ws_crown_of(frame->style, &items[i], ws_frame_pixel(frame, point), pixel_m);
        dome.opacity = (float)ws_smoothstep(t->faintest_m, t->clearest_m, pixel_m);
        if (dome.radius > 0 && dome.opacity > 0)
            WS_KERNEL_PICK(ws_draw_crown)(frame->heights, &dome);
    }
    ws_arena_release(arena, mark);
    return status;
}

ws_status ws_scenery_draw_from_above(ws_arena *arena, const ws_ground_frame *frame)
{
    /* The picture's pixels differ a little in size. */
    double finest_m = 0.99 * frame->pixel_m;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < WS_COUNT(tiers) && status == WS_OK; i++)
        if (finest_m < tiers[i].faintest_m)
            status = draw_tier(arena, frame, &tiers[i]);
    return status;
}
