#include "gen/ship/parts.h"

/* Each sloping side is a line: its half width at height 0, and what it loses per unit of height. */
static const double BOX_CHAMFER = 1.72, OCTAGON_CHAMFER = 1.45, HEXAGON_WIDTH = 1.1,
                    HEXAGON_SLOPE = 0.65, TRAPEZIUM_WIDTH = 0.85, TRAPEZIUM_SLOPE = 0.42,
                    TRAPEZIUM_CHAMFER = 1.7;

/* A section's half width as a share of the widest, at a height from -1 to 1. */
static double section_width(ws_section section, double height)
{
    double away = ws_min(fabs(height), 1);
    switch (section) {
    case WS_SECTION_BOX:
        return ws_min(1, BOX_CHAMFER - away);
    case WS_SECTION_OCTAGON:
        return ws_min(1, OCTAGON_CHAMFER - away);
    case WS_SECTION_HEXAGON:
        return ws_min(1, HEXAGON_WIDTH - HEXAGON_SLOPE * away);
    case WS_SECTION_TRAPEZIUM:
        return ws_min(ws_min(1, TRAPEZIUM_WIDTH - TRAPEZIUM_SLOPE * height),
                      TRAPEZIUM_CHAMFER + height);
    default:
        return sqrt(1 - away * away);
    }
}

/* A pod's centre height, half width and half height at one z. */
typedef struct slice {
    double y, width, height;
} slice;

static double taper(double back, double front, double t, double curve)
{
    double eased = front < back ? t * t : 1 - (1 - t) * (1 - t);
    return ws_lerp(back, front, ws_lerp(t, eased, curve));
}

/* A pod narrows once every run_length cells, which gives broad plates, not a fine staircase. */
static slice slice_at(const ws_pod *pod, int32_t z, double curve, int32_t run_length)
{
    double along = (floor((z - ws_nearest(pod->back.z)) / (double)run_length) + 0.5) * run_length;
    double t = ws_clamp(along / (pod->front.z - pod->back.z), 0, 1);
    return (slice){pod->y + taper(0, pod->rise, t, 0),
                   taper(pod->back.width, pod->front.width, t, curve),
                   taper(pod->back.height, pod->front.height, t, curve)};
}

/* In voxels: an inset never thins a pod's frame to less, so that it holds together. */
static const double LEAST_CORE = 1.2;

/*
 * How many cells a row reaches from the middle, once inset is taken off all round. Rows are
 * grouped in tiers that share one reach.
 */
static int32_t row_reach(ws_section section, slice cut, int32_t y, double inset, int32_t tier)
{
    double height = ws_max(cut.height - inset, ws_min(cut.height, LEAST_CORE));
    double width = ws_max(cut.width - inset, ws_min(cut.width, LEAST_CORE));
    double level = y + 0.5 - cut.y, inner = floor(fabs(level) / tier) * tier + tier / 2.0;
    if (fabs(level) > height)
        return 0;
    inner = tier > 1 ? ws_min(inner, height - 0.5) : fabs(level);
    return ws_nearest(width * section_width(section, (level < 0 ? -inner : inner) / height));
}

/* The cells that a pod may fill; its middle is put on grid lines, so that its sides match. */
static void claim_pod(ws_ship_builder *builder, ws_pod *pod, int32_t low[3], int32_t high[3])
{
    pod->x = ws_nearest(pod->x);
    pod->y = ws_nearest(pod->y);
    int32_t width = ws_nearest(ws_max(pod->back.width, pod->front.width));
    double height = ws_max(pod->back.height, pod->front.height);
    low[0] = (int32_t)pod->x - width;
    high[0] = (int32_t)pod->x + width - 1;
    low[1] = ws_nearest(pod->y + ws_min(pod->rise, 0) - height);
    high[1] = ws_nearest(pod->y + ws_max(pod->rise, 0) + height) - 1;
    low[2] = ws_nearest(pod->back.z);
    high[2] = ws_nearest(pod->front.z) - 1;
    ws_ship_clip_box(builder, low, high);
}

void ws_build_plain(ws_ship_builder *builder, ws_pod pod, ws_section section, uint8_t paint)
{
    int32_t low[3], high[3];
    claim_pod(builder, &pod, low, high);
    int32_t middle = (int32_t)pod.x;
    for (int32_t z = low[2]; z <= high[2]; z++) {
        slice cut = slice_at(&pod, z, section == WS_SECTION_ROUND, 1);
        for (int32_t y = low[1]; y <= high[1]; y++) {
            int32_t reach = row_reach(section, cut, y, 0, 1),
                    last = ws_mini(middle + reach - 1, high[0]);
            for (int32_t x = ws_maxi(middle - reach, low[0]); x <= last; x++)
                *ws_ship_cell(builder, x, y, z) = paint;
        }
    }
}

void ws_build_pod(ws_ship_builder *builder, const char *part, ws_pod pod)
{
    int32_t low[3], high[3];
    claim_pod(builder, &pod, low, high);
    int32_t middle = (int32_t)pod.x;
    const int32_t size[3] = {ws_maxi(high[0] + 1 - middle, middle - low[0]), high[1] + 1 - low[1],
                             high[2] + 1 - low[2]};
    ws_ship_make_plating(builder, part, size);
    double relief = ws_mini(size[0] * 2, size[1]) < 12 ? 1 : builder->relief;
    uint8_t frame = ws_faction_choice(builder, "frame", 4) ? WS_PAINT_FRAME : WS_PAINT_SHADE;
    int32_t tier = 1 + (size[1] >= 10) + (size[1] >= 18);
    const uint8_t *plates = builder->plating;
    for (int32_t z = low[2]; z <= high[2]; z++) {
        slice cut = slice_at(&pod, z, builder->curve, ws_clampi(size[2] / 6, 2, 7));
        for (int32_t y = low[1]; y <= high[1]; y++, plates += size[0]) {
            int32_t outer = row_reach(builder->section, cut, y, 0, tier);
            int32_t inner = row_reach(builder->section, cut, y, relief, tier);
            uint8_t *row = ws_ship_cell(builder, 0, y, z);
            for (int32_t x = ws_maxi(middle - outer, low[0]); x < middle + outer && x <= high[0];
                 x++) {
                int32_t away = x < middle ? middle - 1 - x : x - middle;
                if (plates[away])
                    row[x] = plates[away];
                else if (away < inner && !row[x])
                    row[x] = frame;
            }
        }
    }
}

/* One line of a wing from its trailing edge to its leading edge. */
typedef struct rib {
    int32_t step, steps; /* From the root. */
    int32_t back, front;
    int32_t low[3], high[3];
    int32_t thin_axis;
} rib;

/* The painted band's share of the span. */
static const double WING_BAND_WIDTH = 0.24;

static uint8_t rib_paint(const rib *line, int32_t z, uint8_t plate, double band)
{
    double out = (double)line->step / line->steps;
    if (z == line->front && line->front - line->back > 3)
        return WS_PAINT_SHADE;
    if (out > band && out < band + WING_BAND_WIDTH)
        return WS_PAINT_PRIMARY;
    return plate ? plate : WS_PAINT_HULL;
}

/*
 * The plating's upper layer is raised above the wing. Flaps are cut where both layers are empty.
 */
static void build_rib(ws_ship_builder *builder, const rib *line, int32_t chord, double band,
                      double flaps)
{
    int32_t length = line->front - line->back + 1;
    for (int32_t z = line->low[2]; z <= line->high[2]; z++) {
        int32_t along = (z - line->back) * chord / length;
        const uint8_t *plates = builder->plating + along * 2 * (line->steps + 1) + line->step;
        uint8_t under = plates[0], over = plates[line->steps + 1];
        bool flap = z - line->back < length * flaps && line->step < line->steps - 1;
        if (flap && !under && !over)
            continue;
        bool raised = over && z < line->front - 1 && line->step * 5 < line->steps * 3;
        uint8_t paint = rib_paint(line, z, over ? over : flap ? WS_PAINT_SHADE : 0, band);
        for (int32_t y = line->low[1]; y <= line->high[1] - (line->thin_axis == 1 && !raised); y++)
            for (int32_t x = line->low[0]; x <= line->high[0] - (line->thin_axis == 0 && !raised);
                 x++) {
                uint8_t *cell = ws_ship_cell(builder, x, y, z);
                *cell = *cell ? *cell : paint;
            }
    }
}

/* A leading edge bulges less than a pod does. */
static const double WING_CURVE = 0.7;

void ws_build_wing(ws_ship_builder *builder, const char *part, ws_ship_wing wing)
{
    const int32_t root[2] = {ws_nearest(wing.root.x), ws_nearest(wing.root.y)};
    const int32_t span[2] = {ws_nearest(wing.tip.x) - root[0], ws_nearest(wing.tip.y) - root[1]};
    int32_t thin = span[0] * span[0] >= span[1] * span[1], wide = 1 - thin;
    int32_t steps = ws_maxi(ws_maxi(span[wide], -span[wide]), 1);
    int32_t chord =
        ws_nearest(ws_max(wing.root.front - wing.root.back, wing.tip.front - wing.tip.back));
    ws_ship_make_plating(builder, part, (int32_t[]){steps + 1, 2, chord});
    double band = ws_faction_random(builder, "wing band", 0.5, 0.85),
           flaps = wing.even ? 0 : ws_faction_random(builder, "flaps", 0, 0.4);
    for (int32_t step = 0, previous = root[thin]; step <= steps; step++) {
        double t = (double)step / steps;
        int32_t level = root[thin] + ws_nearest(span[thin] * t);
        int32_t thickness =
            ws_nearest(ws_lerp(wing.thickness, ws_max(wing.thickness / 2, 1), wing.even ? 1 : t));
        rib line = {
            step, steps, ws_nearest(ws_lerp(wing.root.back, wing.tip.back, t)),
            ws_nearest(taper(wing.root.front, wing.tip.front, t, builder->curve * WING_CURVE)) - 1,
            .thin_axis = thin};
        line.low[wide] = line.high[wide] = root[wide] + (span[wide] < 0 ? -step : step);
        line.low[thin] = ws_mini(level, previous) - thickness / 2;
        line.high[thin] = ws_maxi(level, previous) - thickness / 2 + thickness;
        line.low[2] = line.back;
        line.high[2] = line.front;
        ws_ship_clip_box(builder, line.low, line.high);
        build_rib(builder, &line, chord, band, flaps);
        previous = level;
    }
}
