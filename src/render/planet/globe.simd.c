/*
 * Lights one row of the globe: each pixel's normal picks texels from the day and night maps, and
 * clouds, air and rings go over them. Light is summed as squared colours, which is nearly linear.
 */
#include "render/planet/globe.h"

#include "render/planet/shaders.simd.h"

static const float AIR_HEIGHT = 0.06F, CLOUD_HEIGHT = 0.012F; /* In radii. */
static const float STARLIGHT = 0.006F;

static inline vrgb filtered(vrgb a, vrgb b)
{
    return (vrgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

WS_INLINE void add_texels(vrgba *sum, const uint8_t *texels, vi index, vf weight)
{
    vu word = {0};
    for (int i = 0; i < WS_LANES; i++) {
        uint32_t texel;
        memcpy(&texel, texels + 4 * (size_t)index[i], sizeof texel);
        word[i] = texel;
    }
    word = vu_little_endian(word);
    weight *= 1.0F / 255;
    sum->colour = vrgb_add_scaled(sum->colour, vrgb_levels((vi)word), weight);
    sum->alpha += vf_from_int((vi)(word >> 24)) * weight;
}

/* The four texels round a point of a map. */
typedef struct footprint {
    vi left, right, top, bottom;
    vf across, down;
} footprint;

/* Keeps a coordinate below the last texel, so that bilinear filtering stays inside the image. */
static const float TEXEL_MARGIN = 0.001F;

WS_INLINE footprint locate(const ws_globe_scene *scene, vf3 point)
{
    vf x = vf3_dot(point, vf3_splat(scene->axes[0])), y = vf3_dot(point, vf3_splat(scene->axes[1]));
    vf z = vf3_dot(point, vf3_splat(scene->axes[2]));
    int32_t width = scene->map_width, last_row = width / 2 - 1;
    vf turns = vf_atan2_turns(y, x) + (scene->turns + 0.5F - 0.5F / (float)width);
    vf u = vf_min((turns - vf_from_int(vi_floor(turns))) * (float)width,
                  vf_splat((float)width - TEXEL_MARGIN));
    vf v = vf_atan2_turns(vf_sqrt(x * x + y * y), z) * (float)width - 0.5F;
    v = vf_clamp(v, 0, (float)last_row - TEXEL_MARGIN);
    vi left = vi_from_float(u), top = vi_from_float(v);
    return (footprint){left,
                       (left + 1) & (left + 1 < width),
                       top * width,
                       (top + 1) * width,
                       u - vf_from_int(left),
                       v - vf_from_int(top)};
}

WS_INLINE vrgba sample(const uint8_t *map, const footprint *f)
{
    vrgba sum = {{{0}}};
    add_texels(&sum, map, f->top + f->left, (1.0F - f->across) * (1.0F - f->down));
    add_texels(&sum, map, f->top + f->right, f->across * (1.0F - f->down));
    add_texels(&sum, map, f->bottom + f->left, (1.0F - f->across) * f->down);
    add_texels(&sum, map, f->bottom + f->right, f->across * f->down);
    return sum;
}

/* The rings' colour and opacity at points of their plane. */
static vrgba ring_at(const ws_globe_scene *scene, vf3 point)
{
    const ws_planet *planet = scene->style->planet;
    float last = (float)(scene->rings->width - 1);
    vf at = vf_ramp((float)planet->traits.ring_inner_radii, (float)planet->traits.ring_outer_radii,
                    vf_sqrt(vf3_dot(point, point))) *
            (last - TEXEL_MARGIN);
    vi index = vi_from_float(at);
    vrgba sum = {{{0}}};
    add_texels(&sum, scene->rings->pixels, index, 1.0F - (at - vf_from_int(index)));
    add_texels(&sum, scene->rings->pixels, index + 1, at - vf_from_int(index));
    sum.alpha = vf_select((at > 0.0F) & (at < last - 0.002F), sum.alpha, vf_splat(0));
    return sum;
}

/* How far a line from each point along a direction runs before it meets the rings' plane. */
static inline vf to_ring_plane(const ws_globe_scene *scene, vf3 point, ws_planet_site direction)
{
    ws_planet_site axis = scene->axes[2];
    float slant = axis.x * direction.x + axis.y * direction.y + axis.z * direction.z;
    slant = slant < 0 ? ws_minf(slant, -1e-4F) : ws_maxf(slant, 1e-4F);
    return vf3_dot(point, vf3_splat(axis)) * (-1 / slant);
}

static const float RING_SHADOW_DEPTH = 0.85F;

static vf ring_shadow(const ws_globe_scene *scene, vf3 point)
{
    vf distance = to_ring_plane(scene, point, scene->sun);
    vf cover = ring_at(scene, vf3_add_scaled(point, vf3_splat(scene->sun), distance)).alpha;
    return 1.0F - vf_select(distance > 0.0F, cover * RING_SHADOW_DEPTH, vf_splat(0));
}

/* The sun's reflection on water is two lobes: a small bright one, and a wide faint sheen. */
static const float GLINT_STRENGTH = 0.26F, GLINT_SHARPNESS = 260.0F, SHEEN_STRENGTH = 0.04F,
                   SHEEN_SHARPNESS = 22.0F;

static vf glint(const ws_globe_scene *scene, vf3 normal)
{
    ws_vec3 between = ws_vec3_unit(ws_vec3_add(ws_site_vector(scene->sun), (ws_vec3){0, 0, 1}));
    vf off = 1.0F - vf3_dot(normal, vf3_splat(ws_site_from(between)));
    return GLINT_STRENGTH * vf_exp2(off * -GLINT_SHARPNESS) +
           SHEEN_STRENGTH * vf_exp2(off * -SHEEN_SHARPNESS);
}

/* Wrap lighting: how far past the terminator light reaches, as a cosine. */
static const float AIRLESS_WRAP = 0.02F, WRAP_PER_HAZE = 0.12F;
/* A tone curve brightens the day side, and rolls off under the sun. */
static const float EXPOSURE = 1.8F, HIGHLIGHT_ROLLOFF = 0.62F;
/* Dusk is red because it loses green and blue. Starlight is bluish. */
static const float DUSK_GREEN_LOSS = 0.45F, DUSK_BLUE_LOSS = 0.7F, STARLIGHT_GREEN = 1.3F,
                   STARLIGHT_BLUE = 2.2F;
/* Lava gives its own light, by day too, and reflects little. */
static const float LAVA_GLOW = 0.85F, LAVA_ABSORPTION = 0.8F;
/* Cloud tops are brighter where the cloud thins towards the sun. Clouds dim the lights below. */
static const float CLOUD_BRIGHTNESS = 0.92F, CLOUD_RELIEF = 0.35F, CLOUD_NIGHT_OPACITY = 0.75F;
/* Night lights come on within this cosine either side of the terminator. */
static const float TWILIGHT = 0.12F;
/* A giant's brightness at its limb, and what it gains towards the middle. */
static const float GIANT_LIMB = 0.55F, GIANT_LIMB_DARKENING = 0.45F;
/* How much the air hides, looking straight down and at the limb. */
static const float OVERHEAD_VEIL = 0.012F, LIMB_VEIL = 0.85F, MOST_VEIL = 0.9F;

static vrgb light_surface(const ws_globe_scene *scene, vf3 normal)
{
    const ws_planet_style *style = scene->style;
    vf3 sun = vf3_splat(scene->sun);
    footprint here = locate(scene, normal);
    vrgba day = sample(scene->day, &here), night = sample(scene->night, &here);
    vf facing = vf3_dot(normal, sun), cloud = night.alpha;

    /* Air carries light round past the terminator, and reddens it on the way. */
    float wrap = AIRLESS_WRAP + WRAP_PER_HAZE * style->haze;
    vf lit = vf_max(facing + wrap, vf_splat(0)) * (1 / (1 + wrap));
    lit = lit * vf_smoothstep(-0.12F, 0.3F, lit) * (EXPOSURE - HIGHLIGHT_ROLLOFF * lit);
    if (scene->rings)
        lit *= ring_shadow(scene, normal);
    vf dusk = vf_smoothstep(0.3F, -0.1F, facing) * ws_minf(style->haze, 0.7F);
    vrgb sunlight = {lit + STARLIGHT,
                     lit * (1.0F - DUSK_GREEN_LOSS * dusk) + STARLIGHT * STARLIGHT_GREEN,
                     lit * (1.0F - DUSK_BLUE_LOSS * dusk) + STARLIGHT * STARLIGHT_BLUE};

    vrgb ground = vrgb_squared(day.colour);
    if (style->molten) {
        ground = vrgb_scale(ground, 1.0F - LAVA_ABSORPTION * day.alpha);
    } else {
        vf shine = glint(scene, normal) * day.alpha;
        ground = vrgb_add_scaled(ground, vrgb_splat((ws_rgb){0.9F, 1, 0.92F}), shine);
    }
    if (style->cloud_cover > 0) {
        footprint sunward = locate(scene, vf3_add_scaled(normal, sun, vf_splat(CLOUD_HEIGHT)));
        vf over = sample(scene->night, &sunward).alpha;
        vrgb tops = vrgb_scale(vrgb_squared(vrgb_splat(style->cloud)),
                               CLOUD_BRIGHTNESS + CLOUD_RELIEF * (cloud - over));
        ground = vrgb_lerp(vrgb_scale(ground, 1.0F - 0.5F * over), tops,
                           cloud * (0.35F + 0.65F * cloud));
    }
    vf dark = style->molten ? vf_splat(LAVA_GLOW) : vf_smoothstep(TWILIGHT, -TWILIGHT, facing);
    vrgb light = vrgb_add_scaled(
        filtered(ground, sunlight),
        vrgb_lerp(vrgb_squared(night.colour), night.colour, vf_splat(style->molten ? 0 : 0.3F)),
        dark * (1.0F - CLOUD_NIGHT_OPACITY * cloud));
    if (!style->planet->atlas)
        light = vrgb_scale(light, GIANT_LIMB + GIANT_LIMB_DARKENING * vf_sqrt(normal.z));

    /* The limb is seen through the most air. */
    vf slant = 1.0F - normal.z,
       veil = (OVERHEAD_VEIL + LIMB_VEIL * slant * slant * slant) * style->haze;
    vrgb air = vrgb_scale(vrgb_squared(vrgb_splat(style->air)),
                          vf_smoothstep(-0.35F, 0.55F, facing) * 1.3F);
    return vrgb_lerp(light, air, vf_min(veil, vf_splat(MOST_VEIL)));
}

static inline vrgb to_colour(vrgb light)
{
    return (vrgb){vf_sqrt(vf_clamp(light.r, 0, 1)), vf_sqrt(vf_clamp(light.g, 0, 1)),
                  vf_sqrt(vf_clamp(light.b, 0, 1))};
}

/* Lays a straight colour over a premultiplied one. */
static inline void blend_over(vrgba *under, vrgb colour, vf cover)
{
    under->colour = vrgb_lerp(under->colour, colour, cover);
    under->alpha += (1.0F - under->alpha) * cover;
}

/* The planet's shadow on the rings has a soft edge between these squared radii. */
static const float UMBRA_SQUARED = 0.94F, PENUMBRA_SQUARED = 1.04F, RING_AMBIENT = 0.1F,
                   RING_SUNLIGHT = 0.86F;

static vrgba light_rings(const ws_globe_scene *scene, vf3 flat, vf *depth)
{
    *depth = to_ring_plane(scene, flat, (ws_planet_site){0, 0, 1});
    vf3 point = {flat.x, flat.y, *depth};
    vrgba ring = ring_at(scene, point);
    vf sunward = vf_min(vf3_dot(point, vf3_splat(scene->sun)), vf_splat(0));
    vf from_shadow = vf3_dot(point, point) - sunward * sunward;
    ring.colour = vrgb_scale(
        ring.colour,
        RING_AMBIENT + RING_SUNLIGHT * vf_smoothstep(UMBRA_SQUARED, PENUMBRA_SQUARED, from_shadow));
    return ring;
}

/* The halo of air outside the disc. */
static const float HALO_PER_HAZE = 1.4F, MOST_HALO = 0.95F, HALO_BACKLIGHT = 0.25F;

static vrgba light_pixels(const ws_globe_scene *scene, vf3 flat)
{
    const ws_planet_style *style = scene->style;
    vf radius = vf_sqrt(vf3_dot(flat, flat)), ring_depth = vf_splat(0);
    vrgba picture = {{{0}}}, ring = picture;
    if (scene->rings)
        ring = light_rings(scene, flat, &ring_depth);
    blend_over(&picture, ring.colour, vf_select(ring_depth < 0.0F, ring.alpha, vf_splat(0)));

    vf3 normal = vf3_scale(flat, 1.0F / vf_max(radius, vf_splat(1)));
    normal.z = vf_sqrt(vf_max(1.0F - radius * radius, vf_splat(0)));
    vf thin = vf_ramp(1 + AIR_HEIGHT, 1, radius);
    /* From behind, the sun lights the whole ring of air. */
    vf sunlit = vf_smoothstep(-0.4F, 0.5F,
                              vf3_dot(normal, vf3_splat(scene->sun)) +
                                  HALO_BACKLIGHT * ws_maxf(-scene->sun.z, 0));
    blend_over(&picture, vrgb_splat(style->air),
               thin * thin * thin * sunlit * ws_minf(style->haze * HALO_PER_HAZE, MOST_HALO));

    vf disc = vf_clamp((1.0F - radius) * scene->radius_px + 0.5F, 0, 1);
    if (vi_any(disc > 0.0F)) {
        picture.colour = vrgb_add_scaled(vrgb_scale(picture.colour, 1.0F - disc),
                                         to_colour(light_surface(scene, normal)), disc);
        picture.alpha += (1.0F - picture.alpha) * disc;
    }
    blend_over(&picture, ring.colour, vf_select(ring_depth < 0.0F, vf_splat(0), ring.alpha));
    return picture;
}

void WS_KERNEL(ws_globe_light_row)(const ws_globe_scene *scene, int32_t y, ws_rgba *out)
{
    float middle = (float)(scene->size - 1) / 2, scale = 1 / scene->radius_px;
    for (int32_t x = 0; x < scene->size; x += WS_LANES) {
        vf3 flat = {(vf_from_int(vi_ramp() + x) - middle) * scale,
                    vf_splat((middle - (float)y) * scale), vf_splat(0)};
        vrgba picture = light_pixels(scene, flat);
        vu alpha = vu_byte(picture.alpha);
        vu colour = vrgb_to_pixels(
            vrgb_scale(picture.colour, 1.0F / vf_max(picture.alpha, vf_splat(1e-6F))));
        vu_store_rgba(out + x, (colour & 0xFFFFFFU & (vu)(alpha > 0)) | alpha << 24,
                      scene->size - x);
    }
}
