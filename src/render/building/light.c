/* Colouring a stage: shadows, outlines, lamplight, and the ramps from paints to colours. */
#include "render/building/stage.h"

#define OUTLINE_STEP_PX 3.5
#define SHADOW_BIAS_PX 1.5

enum {
    OUTLINE_TONE = 1
};

uint32_t ws_ground_colour(ws_climate climate)
{
    static const uint32_t colours[] = {0x86B05C, 0x70B060, 0xE0C48C, 0xDCE6EC, 0xA8907C};
    return colours[climate];
}

static void cast_shadows(ws_stage *stage)
{
    int32_t bias = ws_stage_height(SHADOW_BIAS_PX / stage->zoom);
    float per_step = (float)(stage->zoom / WS_HEIGHT_STEPS),
          margin = (float)stage->shadow_margin + 0.5F;
    for (int32_t y = 0, i = 0; y < stage->height; y++)
        for (int32_t x = 0; x < stage->width; x++, i++) {
            ws_paint paint = stage->paints[i];
            stage->paints[i] = paint &=
                ~(ws_paint)WS_PAINT_LIGHT | (stage->night ? 0 : WS_PAINT_LIGHT);
            if ((paint & (WS_PAINT_SUNWARD | WS_PAINT_GLOW)) != WS_PAINT_SUNWARD)
                continue;
            float lift = (float)stage->heights[i] * per_step;
            int32_t column = (int32_t)((float)x + margin + lift * (float)WS_SHADOW_REACH),
                    row = (int32_t)((float)y + margin + lift);
            if (column >= 0 && row >= 0 && column < stage->shadow_width &&
                row < stage->shadow_height &&
                stage->shadows[row * stage->shadow_width + column] > stage->heights[i] + bias)
                stage->paints[i] =
                    paint - (uint32_t)ws_mini((int32_t)(paint & WS_PAINT_TONE), WS_SHADOW_TONES);
        }
}

/* A pixel just behind an edge takes the darkest shade of what is in front of it. */
static void draw_outlines(ws_stage *stage)
{
    int32_t step = ws_stage_height(OUTLINE_STEP_PX / stage->zoom), width = stage->width;
    const int16_t *heights = stage->heights;
    for (int32_t y = 0, i = 0; y < stage->height; y++)
        for (int32_t x = 0; x < width; x++, i++) {
            const int32_t around[] = {i - (x > 0), i + (x < width - 1), y > 0 ? i - width : i,
                                      y < stage->height - 1 ? i + width : i};
            int32_t highest = ws_maxi(ws_maxi(heights[around[0]], heights[around[1]]),
                                      ws_maxi(heights[around[2]], heights[around[3]]));
            for (int32_t k = 0; k < 4 && highest > heights[i] + step; k++) {
                ws_paint front = stage->paints[around[k]];
                if (heights[around[k]] == highest && !(front & WS_PAINT_FINE)) {
                    /* Over another surface, a softer line is enough. */
                    int32_t tone = stage->paints[i] ? OUTLINE_TONE + 1 : OUTLINE_TONE - 1;
                    stage->paints[i] =
                        ws_paint_of(front >> 8, tone) | (stage->paints[i] & WS_PAINT_FINE);
                    break;
                }
            }
        }
}

void ws_stage_finish(ws_stage *stage)
{
    cast_shadows(stage);
    draw_outlines(stage);
}

void ws_stage_lamplight(ws_stage *stage, ws_vec2 place, double floor, double radius_m)
{
    ws_vec2 foot = ws_stage_point(stage, place, floor);
    double wide = 2.83 * radius_m * stage->zoom;
    int32_t right = (int32_t)ws_clamp(foot.x + wide, 0, stage->width),
            bottom = (int32_t)ws_clamp(foot.y + wide / 2, 0, stage->height);
    for (int32_t y = (int32_t)ws_clamp(foot.y - wide, 0, stage->height); y < bottom; y++)
        for (int32_t x = (int32_t)ws_clamp(foot.x - wide, 0, stage->width); x < right; x++) {
            int32_t i = y * stage->width + x;
            double up = ((double)stage->heights[i] / WS_HEIGHT_STEPS - floor) * stage->zoom;
            double across = x - foot.x, deep = 2 * (y + up - foot.y);
            double near = 1 - sqrt(across * across + deep * deep + up * up) / wide;
            uint32_t level =
                (uint32_t)ws_clamp(4 * near + ((x + y) & 1 ? 0.6 : 0.3), 0, 3) * WS_PAINT_SUNWARD;
            if (stage->paints[i] && level > (stage->paints[i] & WS_PAINT_LIGHT))
                stage->paints[i] = (stage->paints[i] & ~(ws_paint)WS_PAINT_LIGHT) | level;
        }
}

/* Shadows lean to blue and highlights to yellow, as pixel artists' ramps do. */
void ws_ramps_make(bool night, ws_ramps *out)
{
    static const double shadow[3] = {28, 26, 62}, sunlight[3] = {255, 248, 216};
    static const double moonlight[3] = {0.34, 0.41, 0.58}, haze[3] = {6, 8, 22},
                        lamplight[3] = {0.95, 0.8, 0.55};
    for (int32_t bits = 0; bits < 256; bits++) {
        int32_t steps = ws_mini(bits & WS_PAINT_TONE, WS_TONE_COUNT - 1) - WS_TONE_EVEN;
        double share = steps < 0 ? -0.1 * steps : 0.13 * steps,
               lamp = (bits & WS_PAINT_LIGHT) / (double)WS_PAINT_LIGHT;
        for (int32_t k = 0; k < 3; k++) {
            double scale = 1 - share, tint = share * (steps < 0 ? shadow[k] : sunlight[k]);
            if (night && !(bits & WS_PAINT_GLOW)) {
                double light = ws_lerp(moonlight[k], lamplight[k], lamp);
                scale *= light;
                tint = tint * light + haze[k] * (1 - lamp);
            }
            out->scales[bits][k] = (uint16_t)(scale * 256);
            out->tints[bits][k] = (uint16_t)(tint * 256);
        }
    }
}
