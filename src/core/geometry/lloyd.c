/*
 * Lloyd's method: each step builds the Voronoi diagram and moves every site to its cell's centroid.
 * With a density picture, the centroid is weighted by sums along horizontal lines through the cell.
 * Without one, it is summed from the triangles.
 */
#include <worldseed/delaunay.h>

#include <string.h>

#include "core/geometry/diagram.h"
#include "core/vector.h"

enum {
    LINES_PER_CELL = 9,
    SPARE_CROSSINGS = 10000, /* Lets a few large cells be weighed more finely. */
    MAX_LINES = 8192
};

/* The weight left of a pixel's edge, and its moment about x = 0, in pixels. */
typedef struct running_sum {
    double mass, moment;
} running_sum;

/*
 * A picture's weight, gathered onto evenly spaced horizontal lines. Along each the integral is
 * exact, so every step lowers the energy of one fixed distribution.
 */
typedef struct weights {
    int32_t width, lines_per_row, lines;
    ws_vec2 scale;     /* From the box to pixels and lines. */
    running_sum *sums; /* width + 1 for each row. */
} weights;

/* As many as cross the average cell LINES_PER_CELL times, which bounds the work for any picture. */
static int32_t affordable_lines(const ws_voronoi_diagram *diagram)
{
    double heights = 0;
    for (int32_t point = WS_FAR_POINTS; point < WS_FAR_POINTS + diagram->count; point++) {
        const ws_cell_corner *ring;
        int32_t count = ws_voronoi_diagram_cell(diagram, point, &ring);
        for (int32_t i = 0, before = count - 1; i < count; before = i++)
            heights += fabs(ring[i].place.y - ring[before].place.y) / 2;
    }
    double crossings = (double)LINES_PER_CELL * diagram->count + SPARE_CROSSINGS;
    return (int32_t)ws_clamp(crossings / ws_max(heights / diagram->size.y, 1), 1, MAX_LINES);
}

static void sum_rows(const ws_picture *picture, int32_t top, int32_t bottom, running_sum *out)
{
    out[0] = (running_sum){0, 0};
    for (int32_t x = 0; x < picture->width; x++) {
        double mass = 0;
        for (int32_t y = top; y < bottom; y++) {
            /* Relaxed sites are as dense as the root of the weight. */
            double brightness = picture->brightness[y * picture->width + x];
            mass += brightness * brightness;
        }
        out[x + 1] = (running_sum){out[x].mass + mass, out[x].moment + mass * (x + 0.5)};
    }
}

/* Either several of the picture's rows are merged into one, or each row has several lines. */
static bool weigh(ws_arena *arena, const ws_picture *picture, const ws_voronoi_diagram *diagram,
                  weights *out)
{
    int32_t width = picture->width, height = picture->height, wanted = affordable_lines(diagram);
    int32_t merged = ws_maxi((height + wanted / 2) / wanted, 1),
            rows = (height + merged - 1) / merged;
    int32_t per_row = ws_maxi((wanted + height / 2) / height, 1);
    running_sum *sums = WS_NEW(arena, running_sum, (width + 1) * rows);
    if (!sums)
        return false;
    for (int32_t row = 0; row < rows; row++)
        sum_rows(picture, row * merged, ws_mini((row + 1) * merged, height),
                 sums + row * (width + 1));
    ws_vec2 scale = {width / diagram->size.x, (double)height * per_row / merged / diagram->size.y};
    *out = (weights){width, per_row, rows * per_row, scale, sums};
    return true;
}

static running_sum sum_before(const weights *of, int32_t row, double x)
{
    int32_t pixel = ws_clampi((int32_t)x, 0, of->width - 1);
    const running_sum *at = of->sums + row * (of->width + 1) + pixel;
    double mass = (at[1].mass - at[0].mass) * (x - pixel);
    return (running_sum){at->mass + mass, at->moment + mass * (x + pixel) / 2};
}

/* Each side adds, or takes away, all the weight to its left on the lines that it crosses. */
static ws_vec2 weighted_centroid(const weights *of, const ws_voronoi_diagram *diagram,
                                 int32_t point)
{
    const ws_cell_corner *ring;
    int32_t count = ws_voronoi_diagram_cell(diagram, point, &ring);
    double mass = 0;
    ws_vec2 moment = {0, 0};
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        ws_vec2 a = {ring[before].place.x * of->scale.x, ring[before].place.y * of->scale.y};
        ws_vec2 b = {ring[i].place.x * of->scale.x, ring[i].place.y * of->scale.y};
        int32_t first = (int32_t)(ws_min(a.y, b.y) + 0.5);
        int32_t end = ws_mini((int32_t)(ws_max(a.y, b.y) + 0.5), of->lines);
        if (first >= end)
            continue;
        double sign = b.y > a.y ? 1 : -1, slope = (b.x - a.x) / (b.y - a.y);
        for (int32_t line = first; line < end; line++) {
            double y = line + 0.5, x = ws_clamp(a.x + (y - a.y) * slope, 0, of->width);
            running_sum left = sum_before(of, line / of->lines_per_row, x);
            mass += sign * left.mass;
            moment.x += sign * left.moment;
            moment.y += sign * left.mass * y;
        }
    }
    /* Less than the faintest pixel's weight may be nothing but rounding. */
    return mass < 1 ? diagram->points[point]
                    : (ws_vec2){moment.x / mass / of->scale.x, moment.y / mass / of->scale.y};
}

/* x and y, which every processor can work on at once. */
typedef double xy __attribute__((vector_size(16), aligned(8)));

static xy xy_of(ws_vec2 v)
{
    return (xy){v.x, v.y};
}

static double xy_cross(xy a, xy b)
{
    xy terms = a * (xy){b[1], b[0]};
    return terms[0] - terms[1];
}

/* Six times a cell's moment about its site, and twice its area. */
typedef struct cell_moments {
    xy moment;
    double area;
    bool clipped; /* It reaches outside the box, so the sums are not yet right. */
} cell_moments;

/* Adds the triangle of the site, a and b, which are measured from the site. */
static void add_wedge(cell_moments *cell, xy a, xy b, double wedge)
{
    cell->area += wedge;
    cell->moment += (a + b) * wedge;
}

/*
 * A triangle's centre and the middles of its sides cut it into pieces of three cells. Adding those
 * reads the triangles in order, where walking round each cell would wait on the cache at each step.
 */
static void sum_moments(const ws_voronoi_diagram *diagram, cell_moments *restrict cells)
{
    const ws_triangulation *mesh = &diagram->mesh;
    memset(cells, 0, (size_t)mesh->point_count * sizeof *cells);
    for (int32_t t = 0; t < mesh->triangle_count; t++) {
        ws_fetch_corners_ahead(mesh, t, diagram->points, sizeof *diagram->points);
        ws_fetch_corners_ahead(mesh, t, cells, sizeof *cells);
        if (ws_is_ghost(mesh, t))
            continue;
        const int32_t *corners = mesh->corners + 4 * t;
        xy halves[3], spokes[3];
        double wedges[3];
#pragma GCC unroll 3
        for (int32_t k = 0; k < 3; k++) {
            xy from = xy_of(diagram->points[corners[k]]);
            halves[k] = (xy_of(diagram->points[corners[(k + 1) % 3]]) - from) * 0.5;
            spokes[k] = xy_of(diagram->centres[t]) - from;
            wedges[k] = xy_cross(halves[k], spokes[k]);
        }
#pragma GCC unroll 3
        for (int32_t k = 0; k < 3; k++) {
            cell_moments *cell = &cells[corners[k]];
            /* The sides at this corner are added in their order, since rounding depends on it. */
#pragma GCC unroll 3
            for (int32_t side = 0; side < 3; side++)
                if (side == k || (side + 1) % 3 == k)
                    add_wedge(cell, side == k ? halves[side] : -halves[side], spokes[k],
                              wedges[side]);
        }
        if (!ws_box_holds(diagram->size, diagram->centres[t]))
            for (int32_t k = 0; k < 3; k++)
                cells[corners[k]].clipped = true;
    }
}

static ws_vec2 centroid(const ws_voronoi_diagram *diagram, int32_t point, cell_moments cell)
{
    xy site = xy_of(diagram->points[point]);
    if (cell.clipped) {
        const ws_cell_corner *ring;
        int32_t count = ws_voronoi_diagram_cell(diagram, point, &ring);
        cell = (cell_moments){.area = 0};
        for (int32_t i = 0, before = count - 1; i < count; before = i++) {
            xy a = xy_of(ring[before].place) - site, b = xy_of(ring[i].place) - site;
            add_wedge(&cell, a, b, xy_cross(a, b));
        }
    }
    if (cell.area > 0)
        site += cell.moment * (1 / (3 * cell.area));
    return (ws_vec2){site[0], site[1]};
}

/* Cells are read from the circles' centres alone, so sites can move as the loop goes. */
static void move_sites(ws_voronoi_diagram *diagram, const weights *density, cell_moments *cells)
{
    if (!density)
        sum_moments(diagram, cells);
    for (int32_t point = WS_FAR_POINTS; point < WS_FAR_POINTS + diagram->count; point++) {
        ws_vec2 site = density ? weighted_centroid(density, diagram, point)
                               : centroid(diagram, point, cells[point]);
        diagram->points[point] =
            (ws_vec2){ws_clamp(site.x, 0, diagram->size.x), ws_clamp(site.y, 0, diagram->size.y)};
    }
}

ws_status ws_lloyd_relax(ws_arena *scratch, ws_vec2 *sites, int32_t count, ws_vec2 size,
                         const ws_picture *density, int32_t steps)
{
    if (steps <= 0)
        return WS_OK;
    ws_arena_mark mark = ws_arena_save(scratch);
    ws_voronoi_diagram diagram;
    ws_status status = ws_voronoi_diagram_alloc(scratch, sites, count, size, &diagram);
    if (status != WS_OK)
        return status;
    ws_voronoi_diagram_build(&diagram);
    weights weighed;
    cell_moments *cells = WS_NEW(scratch, cell_moments, density ? 0 : WS_FAR_POINTS + count);
    if (!cells || (density && !weigh(scratch, density, &diagram, &weighed)))
        return WS_ERR_MEMORY;
    for (int32_t step = 0; step < steps; step++) {
        if (step > 0)
            ws_voronoi_diagram_build(&diagram);
        move_sites(&diagram, density ? &weighed : NULL, cells);
    }
    for (int32_t i = 0; i < count; i++)
        sites[diagram.order[i]] = diagram.points[WS_FAR_POINTS + i];
    ws_arena_release(scratch, mark);
    return WS_OK;
}
