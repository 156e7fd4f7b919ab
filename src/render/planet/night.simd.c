/* What shines on the night side: towns, roads and lava. */
#include "render/planet/liquid.simd.h"

static const float FAINTEST = 0.001F; /* Fewer people than this light no pixel. */

/* Adds each named settlement's glow to a row. One smaller than a pixel still shows as a spark. */
static void light_settlements(const ws_strip *strip, float *glow)
{
    const ws_planet *planet = strip->looks->planet;
    const double people_per_km2 = 2200;
    double pixel = ws_strip_pixel(strip), latitude = strip->lattice->latitudes[strip->y];
    double lit = 0.25 + 0.75 * ws_smoothstep(1, 7, planet->traits.tech_level);
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        double own = sqrt(town->city.population / people_per_km2) / planet->traits.radius_km;
        double radius = ws_min(own, 0.05) + 2.2 * pixel;
        if (fabs(town->latitude * WS_RADIANS_PER_DEGREE - latitude) > radius)
            continue;
        float strength = (float)(lit * ws_min(2.6 + own / pixel, 2.8));
        vf3 centre =
            vf3_splat(ws_site_from(ws_sphere_from_degrees(town->latitude, town->longitude)));
        for (int32_t x = 0; x < strip->count; x += WS_LANES) {
            vf3 offset = vf3_sub(ws_strip_points(strip, x), centre);
            vf near = vf_ramp(1, 0, vf_sqrt(vf3_dot(offset, offset)) * (float)(1 / radius));
            vf_store(glow + x, vf_load(glow + x) + near * near * strength);
        }
    }
}

/* Random for each pixel of the whole map. */
static vf sparkle(const ws_strip *strip, int32_t x)
{
    const ws_lattice *lattice = strip->lattice;
    vu column = (vu)(vi_ramp() + (lattice->x + 1 + x));
    return vf_abs(vf_from_bits(
        vu_scramble(column * WS_KEY_X + (uint32_t)(lattice->y + strip->y) * WS_KEY_Y), 0));
}

/* Towns too small to have names, of every size: many are dim and a few are bright. */
static void light_villages(const ws_strip *strip, const selection *where, vf *restrict sum)
{
    const double largest = 4.5; /* In halvings of the first net. */
    const float room = 0.3F;
    memset(sum, 0, sizeof(ws_row));
    for (int32_t n = 0; where->count > 0 && n < WS_NETS; n++) {
        const ws_net *net = &strip->looks->spots[n];
        float pixel = 1 / ws_lattice_cell_px(strip->lattice, strip->y, net);
        float strength = 5 * ws_minf(3 - 10 * pixel, 1) *
                         (float)ws_smoothstep(largest - 1, largest,
                                              (float)n + strip->lattice->halvings[strip->y]);
        if (strength <= 0)
            continue;
        ws_crossing crossing = ws_net_cross(net, strip->lattice, strip->y);
        ws_net_place places[WS_ROW_VECTORS];
        for (int32_t i = 0; i < where->count; i++)
            places[i] = ws_net_locate(&crossing, where->vectors[i] * WS_LANES + 1);
        for (int32_t i = 0; i < where->count; i++) {
            vu hash = vu_scramble(places[i].key);
            vf size = vf_max(vf_from_bits(hash, 0), vf_splat(0));
            size *= size;
            vf radius = vf_min(0.13F * size + 1.3F * pixel, vf_splat(room));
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
typedef struct country {
    vf people[WS_ROW_VECTORS], villages[WS_ROW_VECTORS], roads[WS_ROW_VECTORS];
    ws_row towns;
    selection lived_in;
} country;

static void settle(const ws_strip *strip, const vf *water, country *c)
{
    memset(c->towns, 0, sizeof c->towns);
    light_settlements(strip, c->towns);
    c->lived_in.count = 0;
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES) {
        place p = place_at(strip, x);
        c->people[i] = vf_max(ws_strip_channel(strip, WS_PEOPLE, x), vf_splat(0)) *
                       strip->looks->lights * vf_ramp(-0.7F, 0.5F, p.mottle) *
                       (1.5F - 0.6F * p.upland);
        select_if(&c->lived_in, i,
                  (c->people[i] + vf_load(c->towns + x) > FAINTEST) & (water[i] < 1.0F));
    }
    light_villages(strip, &c->lived_in, c->villages);
    web_cover(strip, (web){5, WS_SIZES, 0.004F, false}, &c->lived_in, c->roads);
}

WS_INLINE vf3 lamplight(const ws_strip *strip, const country *c, int32_t i)
{
    int32_t x = i * WS_LANES;
    vf people = c->people[i], towns = vf_load(c->towns + x), houses = sparkle(strip, x);
    vf mottle = ws_strip_channel(strip, WS_MOTTLE, x);
    vi lit = people + towns > FAINTEST;
    houses *= houses;
    houses *= houses;
    vf crowd = people * people + towns * vf_max(0.9F + 0.9F * mottle, vf_splat(0.1F));
    /* From far off, lights too small to tell apart still add up. */
    float far = ws_minf(14 * __builtin_sqrtf(ws_strip_pixel(strip)), 1);
    people *= 1 + 0.7F * far;
    crowd *= 1.0F + far * (1.0F + 7.0F * vf_ramp(0, 0.5F, mottle));
    vf glow = (people + 0.4F * towns) *
                  (c->villages[i] * (0.75F + houses) + c->roads[i] * (0.35F + towns)) +
              crowd * (0.04F + 0.2F * towns + 0.3F * houses * houses);
    glow = vf_select(lit, glow / (1.0F + 0.6F * glow), vf_splat(0));
    return (vf3){glow * 1.3F, glow * (0.8F + 0.15F * glow), glow * (0.24F + 0.4F * glow)};
}

void WS_KERNEL(ws_paint_night)(const ws_strip *strip, uint32_t *out)
{
    const ws_looks *looks = strip->looks;
    vf water[WS_ROW_VECTORS], cracks[WS_ROW_VECTORS];
    vf3 lamps[WS_ROW_VECTORS] = {{{0}}};
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES)
        water[i] = flooded(strip, x);
    country c;
    settle(strip, water, &c);
    for (int32_t n = 0; n < c.lived_in.count; n++)
        lamps[c.lived_in.vectors[n]] = lamplight(strip, &c, c.lived_in.vectors[n]);
    if (looks->molten)
        find_cracks(strip, water, cracks);
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES) {
        place p = place_at(strip, x);
        vf3 river = looks->molten ? river_colour(strip, &p, x, cracks[i]) : (vf3){{0}};
        vf3 colour = vf3_scale(vf3_lerp(lamps[i], river, river_at(strip, x)), 1.0F - water[i]);
        if (looks->molten && vi_any(water[i] > 0.0F))
            colour = vf3_add_scaled(colour, water_colour(looks, &p, cracks[i]), water[i]);
        vu_store(out + x, vu_from_colour(colour));
    }
}
