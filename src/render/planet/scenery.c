#include "render/planet/scenery.h"

#include "gen/planet/ground/map_grid.h"
#include "render/planet/crowns.h"

/* Bushes and stones fade in between these sizes of pixel. */
static const double SMALL_FAINTEST_M = 0.9, SMALL_CLEAREST_M = 0.65;

static const double FARTHEST_REACH_M = 20; /* Of a crown or its shadow, from the trunk. */

/* How a kind looks from above, as in ws_crown. */
typedef struct crown {
    float spread; /* Its radius over its height; 0 if it is too slight to draw. */
    float lobes, raggedness, dome;
} crown;

static const crown crowns[WS_SCENERY_KIND_COUNT] = {
    [WS_SCENERY_BROADLEAF] = {0.36F, 5, 0.16F, 0.55F},
    [WS_SCENERY_CONIFER] = {0.23F, 7, 0.2F, 0.75F},
    [WS_SCENERY_PALM] = {0.33F, 7, 0.5F, 0.35F},
    [WS_SCENERY_ACACIA] = {0.5F, 4, 0.2F, 0.3F},
    [WS_SCENERY_CACTUS] = {0.18F, 3, 0.3F, 0.4F},
    [WS_SCENERY_DEAD_TREE] = {0.25F, 5, 0.8F, 0.3F},
    [WS_SCENERY_MUSHROOM] = {0.42F, 3, 0.03F, 0.5F},
    [WS_SCENERY_BUSH] = {0.8F, 4, 0.15F, 0.5F},
    [WS_SCENERY_FERN] = {0.7F, 6, 0.4F, 0.3F},
    [WS_SCENERY_REEDS] = {0.5F, 5, 0.3F, 0.2F},
    [WS_SCENERY_ROCK] = {0.8F, 3, 0.2F, 0.6F},
    [WS_SCENERY_BOULDER] = {0.7F, 3, 0.2F, 0.6F},
    [WS_SCENERY_CRYSTAL] = {0.5F, 5, 0.4F, 0.6F},
    [WS_SCENERY_ORE] = {0.7F, 3, 0.2F, 0.6F},
    [WS_SCENERY_ICE] = {0.6F, 3, 0.25F, 0.4F},
};

/* False for kinds whose colour is their own affair, such as flowers and ores. */
static bool colour_of(const ws_planet_style *style, const ws_scenery_item *item, ws_rgb *out)
{
    const ws_rgb *swatches = style->swatches;
    float variety = (float)ws_hash_fraction(item->seed, 0);
    ws_rgb leaves = ws_rgb_mix(swatches[WS_SWATCH_TAIGA], swatches[WS_SWATCH_FOREST],
                               ws_clampf((item->warmth_k - 274) / 10, 0, 1));
    leaves =
        ws_rgb_mix(leaves, swatches[WS_SWATCH_JUNGLE], ws_clampf((item->warmth_k - 289) / 9, 0, 1));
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
        *out = ws_rgb_scale(ws_rgb_mix(leaves, sward, 0.08F + 0.35F * variety * variety), 1.05F);
        return true;
    }
}

ws_scenery_params ws_scenery_params_of(const ws_planet_style *style, const ws_scenery_item *item)
{
    ws_rgb colour;
    bool given = colour_of(style, item, &colour);
    ws_rgba bytes = ws_rgb_opaque(colour);
    return (ws_scenery_params){
        .seed = item->seed,
        .kind = item->kind,
        .climate = item->climate,
        .height_m = ws_nearest(item->height_m * 10.0) / 10.0,
        .rgb = given ? bytes.r << 16 | bytes.g << 8 | bytes.b : WS_AUTO,
    };
}

static bool reaches_picture(const void *context, ws_vec3 point)
{
    const ws_ground_frame *frame = context;
    ws_vec2 place = frame->to_pixel(frame, point);
    double margin = 1.2 * FARTHEST_REACH_M / frame->pixel_m;
    return place.x > -margin && place.y > -margin && place.x < frame->grid->width + margin / 2 &&
           place.y < frame->grid->height + margin / 2;
}

static ws_crown disc_of(const ws_planet_style *style, const ws_ground_frame *frame,
                        const ws_scenery_item *item)
{
    float across = (float)sqrt(item->point.x * item->point.x + item->point.y * item->point.y);
    double pixel_m = ws_map_pixel(frame->grid, across) * 1000.0 * style->planet->traits.radius_km;
    const crown *shape = &crowns[item->kind];
    ws_vec2 place = frame->to_pixel(frame, item->point);
    ws_crown disc = {
        .x = place.x,
        .y = place.y,
        .radius = (float)(item->height_m * shape->spread / pixel_m),
        .height = (float)(item->height_m / pixel_m),
        .lobes = shape->lobes,
        .raggedness = shape->raggedness,
        .dome = shape->dome,
        .turn = item->turn,
        .opacity = (float)(item->group == WS_SCENERY_TREE
                               ? ws_smoothstep(WS_FAINTEST_TREES_M, WS_CLEAREST_TREES_M, pixel_m)
                               : ws_smoothstep(SMALL_FAINTEST_M, SMALL_CLEAREST_M, pixel_m)),
    };
    colour_of(style, item, &disc.colour);
    disc.colour = ws_rgb_mix(disc.colour, style->swatches[WS_SWATCH_GRAVEL],
                             0.06F + 0.12F * (float)ws_hash_fraction(item->seed, 1));
    disc.colour = ws_rgb_scale(disc.colour, 0.78F + 0.3F * item->turn);
    return disc;
}

ws_status ws_scenery_draw_from_above(ws_arena *arena, const ws_planet_style *style,
                                     const ws_ground_frame *frame, ws_raster *picture)
{
    /* The picture's pixels differ a little in size. */
    double finest_m = 0.99 * frame->pixel_m;

    if (finest_m > WS_FAINTEST_TREES_M)
        return WS_OK;
    ws_scenery_query query = {
        .centre = frame->centre,
        .radius_m = frame->radius_m + FARTHEST_REACH_M,
        .groups = finest_m < SMALL_FAINTEST_M ? WS_ALL_SCENERY : 1U << WS_SCENERY_TREE,
        .share = 1,
        .wanted = reaches_picture,
        .context = frame,
    };
    ws_arena_mark mark = ws_arena_save(arena);
    ws_scenery_item *items;
    int32_t count;
    ws_status status = ws_ground_scenery(arena, style->planet, &query, &items, &count);
    if (status != WS_OK || count == 0)
        return status;
    ws_crown_buffer buffer = {.width = picture->width,
                              .height = picture->height,
                              .stride = picture->width + WS_MAX_LANES};
    for (int plane = 0; plane < WS_CROWN_PLANES; plane++)
        if (!(buffer.planes[plane] = WS_ZEROED(arena, float, buffer.stride *buffer.height)))
            return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        ws_crown disc = disc_of(style, frame, &items[i]);
        if (disc.radius > 0 && disc.opacity > 0)
            WS_KERNEL_PICK(ws_crown_draw)(&buffer, &disc);
    }
    WS_KERNEL_PICK(ws_crowns_composite)(&buffer, picture);
    ws_arena_release(arena, mark);
    return WS_OK;
}
