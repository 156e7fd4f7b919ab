#include "core/colour.h"

#include <worldseed/params.h>

static float cosine_channel(float base, float swing, float rate, float phase, double t)
{
    return (float)ws_clamp(base + swing * ws_cos(WS_TAU * (rate * t + phase)), 0, 1);
}

ws_rgb ws_cosine_colour(const ws_cosine_palette *palette, double t)
{
    const ws_cosine_palette *p = palette;
    return (ws_rgb){cosine_channel(p->base.r, p->swing.r, p->rate.r, p->phase.r, t),
                    cosine_channel(p->base.g, p->swing.g, p->rate.g, p->phase.g, t),
                    cosine_channel(p->base.b, p->swing.b, p->rate.b, p->phase.b, t)};
}

ws_rgb ws_blackbody_colour(double kelvin)
{
    /* From Mitchell Charity's table: sRGB, D65 white, 2-degree observer. */
    static const struct {
        double kelvin;
        uint32_t hex;
    } rows[] = {{1000, 0xff3300},  {1500, 0xff6f00},  {2000, 0xff8d0b},  {2400, 0xffa23c},
                {3000, 0xffb969},  {3800, 0xffd097},  {4600, 0xffe1bc},  {5400, 0xffedda},
                {6200, 0xfff6f3},  {6600, 0xfff9fd},  {7000, 0xf7f5ff},  {8000, 0xe5e9ff},
                {10000, 0xcfdaff}, {12000, 0xc3d1ff}, {15000, 0xb7c9ff}, {20000, 0xadc1ff},
                {30000, 0xa5baff}, {40000, 0xa1b7ff}};
    int32_t i = 1;
    while (i < WS_COUNT(rows) - 1 && rows[i].kelvin < kelvin)
        i++;
    double t = (kelvin - rows[i - 1].kelvin) / (rows[i].kelvin - rows[i - 1].kelvin);
    return ws_rgb_mix(ws_rgb_from_hex(rows[i - 1].hex), ws_rgb_from_hex(rows[i].hex),
                      (float)ws_clamp(t, 0, 1));
}

static float hsv_channel(double hue, double saturation, double value)
{
    double ramp = fabs((hue - floor(hue)) * 6 - 3) - 1;
    return (float)(value * ws_lerp(1, ws_clamp(ramp, 0, 1), saturation));
}

ws_rgb ws_hsv_colour(double hue, double saturation, double value)
{
    return (ws_rgb){hsv_channel(hue, saturation, value),
                    hsv_channel(hue + 2.0 / 3, saturation, value),
                    hsv_channel(hue + 1.0 / 3, saturation, value)};
}
