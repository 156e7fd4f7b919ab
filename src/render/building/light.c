/* Lamplight, and the ramps from paints to colours. */
#include "render/building/iso.h"

uint32_t ws_ground_colour(ws_climate climate)
{
    static const uint32_t colours[] = {0x86B05C, 0x70B060, 0xE0C48C, 0xDCE6EC, 0xA8907C};
    return colours[climate];
}

void ws_iso_lamplight(ws_iso_buffer *iso, ws_vec2 place, double floor, double radius_m)
{
    ws_vec2 foot = ws_iso_point(iso, place, floor);
    double wide = 2.83 * radius_m * iso->zoom;
    int32_t right = (int32_t)ws_clamp(foot.x + wide, 0, iso->width),
            bottom = (int32_t)ws_clamp(foot.y + wide / 2, 0, iso->height);
    for (int32_t y = (int32_t)ws_clamp(foot.y - wide, 0, iso->height); y < bottom; y++)
        for (int32_t x = (int32_t)ws_clamp(foot.x - wide, 0, iso->width); x < right; x++) {
            int32_t i = y * iso->width + x;
            double up = ((double)iso->heights[i] / WS_HEIGHT_STEPS - floor) * iso->zoom;
            double across = x - foot.x, deep = 2 * (y + up - foot.y);
            double near = 1 - sqrt(across * across + deep * deep + up * up) / wide;
            uint32_t level =
                (uint32_t)ws_clamp(4 * near + ((x + y) & 1 ? 0.6 : 0.3), 0, 3) * WS_ISO_SUNWARD;
            if (iso->paints[i] && level > (iso->paints[i] & WS_ISO_LIGHT))
                iso->paints[i] = (iso->paints[i] & ~(ws_iso_paint)WS_ISO_LIGHT) | level;
        }
}

/* Shadows lean to blue and highlights to yellow, as pixel artists' ramps do. */
void ws_ramps_make(bool night, ws_ramps *out)
{
    static const double shadow[3] = {28, 26, 62}, sunlight[3] = {255, 248, 216};
    static const double moonlight[3] = {0.34, 0.41, 0.58}, haze[3] = {6, 8, 22},
                        lamplight[3] = {0.95, 0.8, 0.55};
    for (int32_t bits = 0; bits < 256; bits++) {
        int32_t steps = ws_mini(bits & WS_ISO_TONE, WS_TONE_COUNT - 1) - WS_TONE_EVEN;
        double share = steps < 0 ? -0.1 * steps : 0.13 * steps,
               lamp = (bits & WS_ISO_LIGHT) / (double)WS_ISO_LIGHT;
        for (int32_t k = 0; k < 3; k++) {
            double scale = 1 - share, tint = share * (steps < 0 ? shadow[k] : sunlight[k]);
            if (night && !(bits & WS_ISO_GLOW)) {
                double light = ws_lerp(moonlight[k], lamplight[k], lamp);
                scale *= light;
                tint = tint * light + haze[k] * (1 - lamp);
            }
            out->channels[bits][k] = (uint32_t)(scale * 256) | (uint32_t)(tint * 256) << 16;
        }
    }
}
