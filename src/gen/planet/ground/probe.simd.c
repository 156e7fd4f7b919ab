#include "gen/planet/ground/probe.h"

#include "gen/planet/ground/cover.simd.h"

/* The broad valley along a stream leaves this share of the ground's height over it. */
static const float BROAD_UPLAND = 0.4F;

/* As ws_sink_valleys, for a stream's own broad valley. */
static void sink_broad_valleys(ws_ground_probe *p, int32_t count)
{
    ws_row *channels = p->ground.channels;
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf base = vf_load(channels[WS_HEIGHT] + x);
        vf sunk = vf_load(p->growth + x) * (1 - BROAD_UPLAND);
        vf change = (vf_load(p->levels + x) - base) * sunk;
        vf raised = change * vf_smoothstep(WS_DEEPEST_DELTA, 0, base);
        vf_store(channels[WS_HEIGHT] + x, base + vf_min(change, vf_max(raised, vf_splat(0))));
        vf_store(channels[WS_UPLAND] + x, 1 - sunk);
    }
}

WS_INLINE vf steps_from_metres(vf metres)
{
    const float half = WS_STEP_AT_SHORE_M / 2;
    vf steps = vf_sqrt(half * half + vf_abs(metres)) - half;
    return vf_select(metres < 0.0F, -steps, steps);
}

void WS_KERNEL(ws_probe_measure)(ws_ground_probe *p, int32_t count, double spacing)
{
    ws_ground_row *ground = &p->ground;
    p->coords.width = count;
    p->coords.grid.spacing = spacing;
    WS_KERNEL(ws_map_scatter_row)(&p->coords, 0);
    WS_KERNEL(ws_gather_atlas)
    (p->atlas, p->coords.scattered, count, WS_SHAPE_CHANNELS, ground->channels);
    if (p->atlas->octaves.crater_layers > 0)
        memset(ground->channels[WS_TINT], 0, (WS_ATLAS_CHANNELS - WS_TINT) * sizeof(ws_row));
    ws_clear_detail(ground->channels, count);
    sink_broad_valleys(p, count);
    WS_KERNEL(ws_add_detail)
    (&p->atlas->octaves, WS_ALL_OCTAVES, &p->coords, 0, 0, ground->channels);
    WS_KERNEL(ws_shape_bare_ground)(p->atlas, count, ground);
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf lake = vf_load(ground->lake + x);
        vf top = steps_from_metres(vf_load(ground->elevation_m + x) + vf_max(lake, vf_splat(0)));
        vf dry = vf_max(top - WS_PROBE_FREEBOARD, vf_splat(WS_MOUTH_STEPS));
        vf_store(p->ceilings + x, vf_select(lake > 0.0F, top, dry));
    }
}
