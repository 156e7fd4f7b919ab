/* The ground under towns: clearing it, and the stains that weather what is drawn there. */
#include "render/planet/texture.simd.h"

static const float DRAINED = 0.7F; /* Of the field's channel, between its nodes. */

void WS_KERNEL(ws_clear_for_towns)(const ws_shader_row *row, ws_ground_row *ground)
{
    ws_row field[WS_FIELD_CHANNELS];
    WS_KERNEL(ws_coarse_field_read)(row, NULL, field);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        vf_store(ground->cleared + x + 1, vf_load(field[0] + x));
        vi drained = (vf_load(field[1] + x) > DRAINED) & (vi_ramp() < row->count - x);
        float *depth_m = ground->depth_m + x + 1, *river = ground->river[WS_RIVER_COVER] + x + 1;
        if (!vi_any(drained & ((vf_load(depth_m) > 0.0F) | (vf_load(river) > 0.0F))))
            continue;
        vf_store(depth_m, vf_select(drained, -vf_abs(vf_load(depth_m)), vf_load(depth_m)));
        vf_store(river, vf_select(drained, vf_splat(0), vf_load(river)));
    }
}

/* Close up, stains are patches of dirt. From afar they stand in for single roofs and trees. */
static const float PATCH_CONTRAST = 0.11F, NEAR_SPECKLE = 0.06F, FAR_SPECKLE = 0.42F;
static const double NEAR_M = 2, FAR_M = 16;

void WS_KERNEL(ws_shade_stains)(const ws_shader_row *row, uint32_t *out)
{
    view v = view_of(row, 1);
    float speckle =
        (float)(ws_lerp(NEAR_SPECKLE, FAR_SPECKLE, ws_smoothstep(NEAR_M, FAR_M, v.pixel_m)) *
                ws_smoothstep(400, 0, v.pixel_m));
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        vf built = vf_load(row->ground->cleared + x + 1);
        if (vi_any(built > 0.0F)) {
            texture t = texture_at(row, x);
            built = vf_select(vf_load(row->ground->depth_m + x + 1) > 0.0F, vf_splat(0), built) *
                    (1 - river_at(row, x)) * (PATCH_CONTRAST * t.grain + speckle * t.fine);
        }
        vu_store(out + x, (vu)built);
    }
}
