/* What shines on the night side: towns, roads and lava. */
#include "render/planet/liquid.simd.h"

static const float FAINTEST = 0.001F; /* Fewer people than this light no pixel. */

/* A town's glow, in radii, is its own size up to a limit, plus enough pixels to stay visible. */
static const double MOST_TOWN_RADII = 0.05, SPARK_RADIUS_PX = 2.2, SPARK_STRENGTH = 2.6,
                    TOWN_STRENGTH = 2.8;

/* Adds each named settlement's glow to a row. One smaller than a pixel still shows as a spark. */
static void light_settlements(const ws_shader_row *row, float *glow)
{
    const ws_planet *planet = row->style->planet;
    const double people_per_km2 = 2200;
    double pixel = ws_row_pixel(row), latitude = row->coords->latitudes[row->y];
    double lit = 0.25 + 0.75 * ws_smoothstep(1, 7, planet->traits.tech_level);
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        double own = sqrt(town->city.population / people_per_km2) / planet->traits.radius_km;
        double radius = ws_min(own, MOST_TOWN_RADII) + SPARK_RADIUS_PX * pixel;
        if (fabs(town->latitude * WS_RADIANS_PER_DEGREE - latitude) > radius)
            continue;
        float strength = (float)(lit * ws_min(SPARK_STRENGTH + own / pixel, TOWN_STRENGTH));
        vf3 centre =
            vf3_splat(ws_site_from(ws_sphere_from_degrees(town->latitude, town->longitude)));
        for (int32_t x = 0; x < row->count; x += WS_LANES) {
            vf3 offset = vf3_sub(ws_row_points(row, x), centre);
            vf near = vf_ramp(1, 0, vf_sqrt(vf3_dot(offset, offset)) * (float)(1 / radius));
            vf_store(glow + x, vf_load(glow + x) + near * near * strength);
        }
    }
}

/* The radius of the largest village, and the pixels added to each so that it does not alias. */
static const float VILLAGE_RADIUS_CELLS = 0.13F, VILLAGE_BLUR_PX = 1.3F;

/* Towns too small to have names, of every size: many are dim and a few are bright. */
static void light_villages(const ws_shader_row *row, const selection *where, vf *restrict sum)
{
    const double largest = 4.5; /* In octaves below the first lattice. */
    const float room = 0.3F;
    memset(sum, 0, sizeof(ws_row));
    for (int32_t n = 0; where->count > 0 && n < WS_LATTICES; n++) {
        const ws_noise_lattice *lattice = &row->style->spots[n];
        float pixel = 1 / ws_map_cell_px(row->coords, row->y, lattice);
        float strength =
            5 * ws_minf(3 - 10 * pixel, 1) *
            (float)ws_smoothstep(largest - 1, largest, (float)n + row->coords->scale_log2[row->y]);
        if (strength <= 0)
            continue;
        ws_lattice_row lattice_row = ws_lattice_row_at(lattice, row->coords, row->y);
        ws_lattice_place places[WS_ROW_VECTORS];
        for (int32_t i = 0; i < where->count; i++)
            places[i] = ws_lattice_locate(&lattice_row, where->vectors[i] * WS_LANES + 1);
        for (int32_t i = 0; i < where->count; i++) {
            vu hash = vu_scramble(places[i].key);
            vf size = vf_max(vf_from_bits(hash, 0), vf_splat(0));
            size *= size;
            vf radius =
                vf_min(VILLAGE_RADIUS_CELLS * size + VILLAGE_BLUR_PX * pixel, vf_splat(room));
            vf near = radius * radius -
                      vf2_squared(ws_disc_offset(places[i].within, hash, vf_splat(room)));
            if (!vi_any(near > 0.0F))
                continue;
            near = vf_max(near, vf_splat(0)) / (radius * radius);
            sum[where->vectors[i]] += near * near * near * size * strength;
        }
    }
}

/* What is lit along a row. */
typedef struct row_lights {
    vf people[WS_ROW_VECTORS], villages[WS_ROW_VECTORS], roads[WS_ROW_VECTORS];
    ws_row towns;
    selection lived_in;
} row_lights;

/* Roads are drawn with the same cell pattern as cracks in ice. */
static const float ROAD_WIDTH_CELLS = 0.004F;
/* People gather in hollows, between these mottles, and on the floors of valleys. */
static const float EMPTY_MOTTLE = -0.7F, FULL_MOTTLE = 0.5F, VALLEY_PEOPLE = 1.5F,
                   UPLAND_LOSS = 0.6F;

static void find_lights(const ws_shader_row *row, const vf *water, row_lights *c)
{
    memset(c->towns, 0, sizeof c->towns);
    light_settlements(row, c->towns);
    c->lived_in.count = 0;
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        place p = place_at(row, x);
        c->people[i] = vf_max(ws_row_channel(row, WS_PEOPLE, x), vf_splat(0)) * row->style->lights *
                       vf_ramp(EMPTY_MOTTLE, FULL_MOTTLE, p.mottle) *
                       (VALLEY_PEOPLE - UPLAND_LOSS * p.upland);
        select_if(&c->lived_in, i,
                  (c->people[i] + vf_load(c->towns + x) > FAINTEST) & (water[i] < 1.0F));
    }
    light_villages(row, &c->lived_in, c->villages);
    crack_cover(row, (crack_pattern){.largest = 5, .smallest = WS_SIZES, .width = ROAD_WIDTH_CELLS},
                &c->lived_in, c->roads);
}

/* Reinhard tone mapping keeps dense cities from clipping. */
static const float GLOW_COMPRESSION = 0.6F;
static const float VILLAGE_GLOW = 0.75F, ROAD_GLOW = 0.35F, HAZE_GLOW = 0.04F, TOWN_GLOW = 0.2F,
                   HOUSE_GLOW = 0.3F, TOWN_SUBURBS = 0.4F, FAR_GAIN = 0.7F;
/* Lamplight is orange when dim, and whitens as it brightens. */
static const float LAMP_RED = 1.3F, LAMP_GREEN = 0.8F, LAMP_GREEN_GAIN = 0.15F, LAMP_BLUE = 0.24F,
                   LAMP_BLUE_GAIN = 0.4F;

WS_INLINE vrgb lamplight(const ws_shader_row *row, const row_lights *c, int32_t i)
{
    int32_t x = i * WS_LANES;
    vf people = c->people[i], towns = vf_load(c->towns + x), houses = ws_row_white_noise(row, x);
    vf mottle = ws_row_channel(row, WS_MOTTLE, x);
    vi lit = people + towns > FAINTEST;
    houses *= houses;
    houses *= houses;
    vf crowd = people * people + towns * vf_max(0.9F + 0.9F * mottle, vf_splat(0.1F));
    /* From far off, lights too small to tell apart still add up. */
    float far = ws_minf(14 * __builtin_sqrtf(ws_row_pixel(row)), 1);
    people *= 1 + FAR_GAIN * far;
    crowd *= 1.0F + far * (1.0F + 7.0F * vf_ramp(0, 0.5F, mottle));
    vf glow = (people + TOWN_SUBURBS * towns) *
                  (c->villages[i] * (VILLAGE_GLOW + houses) + c->roads[i] * (ROAD_GLOW + towns)) +
              crowd * (HAZE_GLOW + TOWN_GLOW * towns + HOUSE_GLOW * houses * houses);
    glow = vf_select(lit, glow / (1.0F + GLOW_COMPRESSION * glow), vf_splat(0));
    return (vrgb){glow * LAMP_RED, glow * (LAMP_GREEN + LAMP_GREEN_GAIN * glow),
                  glow * (LAMP_BLUE + LAMP_BLUE_GAIN * glow)};
}

/* These lights are invented. On a close tile they give way to the real towns', which an overlay
 * draws. */
static float invented_share(const ws_shader_row *row)
{
    const double gone_m = 70, whole_m = 450;
    if (row->coords->grid.projection != WS_MERCATOR || row->coords->grid.world < WS_TILE_SIZE << 4)
        return 1;
    return (float)ws_smoothstep(gone_m, whole_m,
                                ws_row_pixel(row) * 1000.0 * row->style->planet->traits.radius_km);
}

void WS_KERNEL(ws_shade_night)(const ws_shader_row *row, uint32_t *out)
{
    const ws_planet_style *style = row->style;
    vf water[WS_ROW_VECTORS], cracks[WS_ROW_VECTORS];
    vrgb lamps[WS_ROW_VECTORS] = {{{0}}};
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES)
        water[i] = flooded(row, x);
    row_lights c;
    float share = invented_share(row);
    c.lived_in.count = 0;
    if (share > 0)
        find_lights(row, water, &c);
    for (int32_t n = 0; n < c.lived_in.count; n++)
        lamps[c.lived_in.vectors[n]] =
            vrgb_scale(lamplight(row, &c, c.lived_in.vectors[n]), vf_splat(share));
    if (style->molten)
        find_cracks(row, water, cracks);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        place p = place_at(row, x);
        vrgb river = style->molten ? river_colour(row, &p, x, cracks[i]) : (vrgb){{0}};
        vrgb colour = vrgb_scale(vrgb_lerp(lamps[i], river, river_at(row, x)), 1.0F - water[i]);
        if (style->molten && vi_any(water[i] > 0.0F))
            colour = vrgb_add_scaled(colour, water_colour(style, &p, cracks[i], 0), water[i]);
        vu_store(out + x, vrgb_to_hex(colour));
    }
}
