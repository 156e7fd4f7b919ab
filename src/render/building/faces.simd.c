/* Scan converts flat convex faces into an isometric buffer and its shadow map. */
#include "render/building/iso.h"

#include "core/simd_double.h"
#include "render/building/heights.simd.h"

/* The values across a flat face, at the centre of pixel (0, 0) and for each step from it. */
typedef struct plane {
    double at[WS_FACE_VALUES], per_x[WS_FACE_VALUES], per_y[WS_FACE_VALUES];
} plane;

/* False if the face is seen edge on, or from the wrong side: that of the sign of its area. */
WS_INLINE bool fit_plane(const ws_face_corner *corners, int32_t count, double sign, plane *out)
{
    if (count < 3)
        return false;
    const ws_face_corner *a = &corners[0], *b = &corners[count / 3], *c = &corners[2 * count / 3];
    ws_vec2 ab = ws_vec2_sub(b->at, a->at), ac = ws_vec2_sub(c->at, a->at);
    double area = ws_vec2_cross(ab, ac);
    if (area * sign < 1e-3)
        return false;
    double inverse = 1 / area;
    for (int32_t k = 0; k < WS_FACE_VALUES; k++) {
        double to_b = b->values[k] - a->values[k], to_c = c->values[k] - a->values[k];
        out->per_x[k] = (to_b * ac.y - to_c * ab.y) * inverse;
        out->per_y[k] = (to_c * ab.x - to_b * ac.x) * inverse;
        out->at[k] =
            a->values[k] + (0.5 - a->at.x) * out->per_x[k] + (0.5 - a->at.y) * out->per_y[k];
    }
    return true;
}

/* Walks down a convex outline, giving the pixels of each row whose centres it holds. */
typedef struct scan {
    int32_t y, end_y, x, end_x;
    int32_t edge_count, width;
    struct {
        double top, bottom, x, slope;
    } edges[WS_SOLID_MOST_SIDES];
    /* The spans of the next few rows, which are found together. */
    int32_t taken, lefts[WS_DOUBLE_LANES], rights[WS_DOUBLE_LANES];
} scan;

WS_INLINE void scan_start(scan *s, const ws_face_corner *corners, int32_t count, int32_t width,
                          int32_t height)
{
    double top = 1e9, bottom = -1e9;
    s->edge_count = 0;
    s->width = width;
    s->taken = WS_DOUBLE_LANES;
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        ws_vec2 a = corners[before].at, b = corners[i].at;
        top = ws_min(top, b.y);
        bottom = ws_max(bottom, b.y);
        if (fabs(a.y - b.y) < 1e-9)
            continue;
        double slope = (b.x - a.x) / (b.y - a.y);
        s->edges[s->edge_count].top = ws_min(a.y, b.y) - 0.5;
        s->edges[s->edge_count].bottom = ws_max(a.y, b.y) - 0.5;
        s->edges[s->edge_count].x = a.x + (0.5 - a.y) * slope + 0.499;
        s->edges[s->edge_count++].slope = slope;
    }
    s->y = (int32_t)ws_clamp(top + 0.499, 0, height) - 1;
    s->end_y = (int32_t)ws_clamp(bottom + 0.501, 0, height);
}

WS_INLINE vd ramp_from(int32_t first)
{
    static const double ramp[WS_MAX_LANES / 2] = {0, 1, 2, 3, 4, 5, 6, 7};
    return vd_load(ramp) + (double)first;
}

typedef int32_t half_vi __attribute__((vector_size(WS_DOUBLE_LANES * 4)));

/* Clamps each lane, and rounds it towards zero. */
WS_INLINE half_vi whole(vd v, double low, double high)
{
    return __builtin_convertvector(vd_min(vd_max(v, vd_splat(low)), vd_splat(high)), half_vi);
}

WS_INLINE vi joined(half_vi a, half_vi b)
{
#if WS_LANES == 16
    return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
#elif WS_LANES == 8
    return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    return (vi){a[0], a[1], b[0], b[1]};
#endif
}

WS_INLINE bool scan_next(scan *s)
{
    if (++s->y >= s->end_y)
        return false;
    if (s->taken == WS_DOUBLE_LANES) {
        vd y = ramp_from(s->y), left = vd_splat(1e9), right = vd_splat(-1e9);
        for (int32_t i = 0; i < s->edge_count; i++) {
            vl crosses = (vl)(y >= s->edges[i].top) & (vl)(y < s->edges[i].bottom);
            vd x = s->edges[i].x + y * s->edges[i].slope;
            left = vd_select(crosses, vd_min(left, x), left);
            right = vd_select(crosses, vd_max(right, x), right);
        }
        memcpy(s->lefts, &(half_vi[]){whole(left, 0, s->width)}, sizeof s->lefts);
        memcpy(s->rights, &(half_vi[]){whole(right, 0, s->width)}, sizeof s->rights);
        s->taken = 0;
    }
    s->x = s->lefts[s->taken];
    s->end_x = s->rights[s->taken++];
    return true;
}

/* One of the plane's values, times a scale, at a vector of pixels. */
WS_INLINE vi whole_values(const plane *p, int32_t value, int32_t x, int32_t y, double scale,
                          double low, double high)
{
    double start = p->at[value] + y * p->per_y[value];
    return joined(
        whole((start + ramp_from(x) * p->per_x[value]) * scale, low, high),
        whole((start + ramp_from(x + WS_DOUBLE_LANES) * p->per_x[value]) * scale, low, high));
}

/* As ws_iso_height gives them. */
WS_INLINE vi levels(const plane *p, int32_t x, int32_t y)
{
    return whole_values(p, WS_FACE_HEIGHT, x, y, WS_HEIGHT_STEPS, INT16_MIN + 1, INT16_MAX);
}

void WS_KERNEL(ws_iso_paint_face)(ws_iso_buffer *iso, const ws_face_corner *corners, int32_t count,
                                  ws_face *face, ws_iso_paint marks)
{
    plane p;
    scan s;
    if (!fit_plane(corners, count, 1, &p))
        return;
    ws_face_painter *painter = ws_face_prepare(face);
    for (scan_start(&s, corners, count, iso->width, iso->height); scan_next(&s);)
        for (int32_t x = s.x; x < s.end_x; x += WS_LANES) {
            int16_t *heights = iso->heights + s.y * iso->width + x;
            ws_iso_paint *paints = iso->paints + s.y * iso->width + x;
            vi level = levels(&p, x, s.y);
            uint32_t shown =
                vi_bits((level >= vi_load_heights(heights)) & (vi_ramp() < s.end_x - x));
            if (!shown)
                continue;
            vi u = whole_values(&p, WS_FACE_U, x, s.y, 1, 0, face->width - 1),
               v = whole_values(&p, WS_FACE_V, x, s.y, 1, 0, face->height - 1);
            for (; shown; shown &= shown - 1) {
                int32_t lane = __builtin_ctz(shown);
                ws_iso_paint paint = painter(face, u[lane], v[lane]);
                if (paint) {
                    heights[lane] = (int16_t)level[lane];
                    paints[lane] = paint | marks;
                }
            }
        }
}

void WS_KERNEL(ws_iso_shadow_face)(ws_iso_buffer *iso, const ws_face_corner *corners, int32_t count,
                                   double sign)
{
    plane p;
    scan s;
    if (!fit_plane(corners, count, sign, &p))
        return;
    for (scan_start(&s, corners, count, iso->shadow_width, iso->shadow_height); scan_next(&s);)
        for (int32_t x = s.x; x < s.end_x; x += WS_LANES) {
            int16_t *blocked = iso->shadows + s.y * iso->shadow_width + x;
            vi old = vi_load_heights(blocked), level = levels(&p, x, s.y);
            vi raised = (level > old) & (vi_ramp() < s.end_x - x);
            vi_store_heights(blocked, (level & raised) | (old & ~raised));
        }
}
