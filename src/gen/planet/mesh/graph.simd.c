/* The mesh's arithmetic. Each lane is one site, and loops run over the slots of their neighbours.
 */
#include "gen/planet/mesh/graph.h"
#include "core/simd_transpose.h"
#include "core/simd_vec3_double.h"

/*
 * Rounding moves a product of three vectors by less than 1e-6 of the product of their lengths, in
 * floats. This leaves room to spare.
 */
static const float ROUNDING_MARGIN = 1e-5F;

typedef struct site_lanes {
    vf3 place;
    vf index;
} site_lanes;

enum {
    OWN_SLOT = -1
};

/* The neighbours in one slot of the sites from first. An unused slot gives the site itself. */
WS_INLINE site_lanes gather(const ws_sphere_graph *graph, int32_t first, int32_t slot)
{
    const ws_sphere_site *sites = graph->sites + first;
    const ws_sphere_links *links = graph->links + first;
    vf_quad records[WS_LANES];
#pragma GCC unroll 16
    for (int32_t lane = 0; lane < WS_LANES; lane++)
        memcpy(&records[lane], sites + lane + (slot == OWN_SLOT ? 0 : links[lane].offsets[slot]),
               sizeof *records);
    vf members[4];
    vf_transpose_in(records, members);
    return (site_lanes){.place = {members[0], members[1], members[2]}, .index = members[3]};
}

WS_INLINE int32_t highest_degree(const ws_sphere_graph *graph, int32_t first)
{
    uint8_t highest = 0;
    for (int32_t lane = 0; lane < WS_LANES; lane++)
        highest = graph->degrees[first + lane] > highest ? graph->degrees[first + lane] : highest;
    return highest;
}

/* The sum of the neighbours, each weighted by its distance. So an unused slot adds nothing. */
WS_INLINE vf3 weighted_neighbours(const ws_sphere_graph *graph, int32_t first)
{
    vf3 own = gather(graph, first, OWN_SLOT).place, sum = {{0}, {0}, {0}};
    for (int32_t slot = 0, slots = highest_degree(graph, first); slot < slots; slot++) {
        vf3 other = gather(graph, first, slot).place, apart = vf3_sub(other, own);
        vf weight = vf_sqrt(vf3_dot(apart, apart));
        sum = (vf3){sum.x + other.x * weight, sum.y + other.y * weight, sum.z + other.z * weight};
    }
    return sum;
}

void WS_KERNEL(ws_sphere_graph_relax)(const ws_sphere_graph *graph, int32_t first, int32_t size)
{
    vf3 sums[WS_SPHERE_BATCH / WS_LANES];
    for (int32_t i = 0; i * WS_LANES < size; i++)
        sums[i] = weighted_neighbours(graph, first + i * WS_LANES);
    for (int32_t i = 0; i < size; i += WS_DOUBLE_LANES) {
        vd3 sum = vd3_widen(&sums[i / WS_LANES], i / WS_DOUBLE_LANES % 2);
        vd3 place = vd3_scale(sum, vd3_inverse_length(sum));
        half_vf x = __builtin_convertvector(place.x, half_vf);
        half_vf y = __builtin_convertvector(place.y, half_vf);
        half_vf z = __builtin_convertvector(place.z, half_vf);
#pragma GCC unroll 8
        for (int32_t lane = 0; lane < WS_DOUBLE_LANES; lane++)
            if (i + lane < size)
                graph->sites[first + i + lane].place = (ws_planet_site){x[lane], y[lane], z[lane]};
    }
}

/* The sites from first, with their neighbours in a closed loop: slots past the last repeat slot 0.
 */
typedef struct fan {
    site_lanes own;
    int32_t slots;
    vf3 around[WS_PLANET_MAX_NEIGHBOURS + 1], last;
    vf indices[WS_PLANET_MAX_NEIGHBOURS]; /* In an unused slot, the site's own. */
} fan;

WS_INLINE void gather_fan(const ws_sphere_graph *graph, int32_t first, fan *out)
{
    site_lanes own = gather(graph, first, OWN_SLOT), start = gather(graph, first, 0);
    int32_t slots = highest_degree(graph, first);
    vf3 last = start.place;
    out->around[0] = out->around[slots] = start.place;
    out->indices[0] = start.index;
    for (int32_t slot = 1; slot < slots; slot++) {
        site_lanes other = gather(graph, first, slot);
        vi used = other.index != own.index;
        out->around[slot] = vf3_select(used, other.place, start.place);
        out->indices[slot] = other.index;
        last = vf3_select(used, other.place, last);
    }
    out->own = own;
    out->slots = slots;
    out->last = last;
}

void WS_KERNEL(ws_sphere_graph_screen)(const ws_sphere_graph *graph, bool *suspect)
{
    for (int32_t first = 0; first < graph->count; first += WS_LANES) {
        fan f;
        gather_fan(graph, first, &f);
        vf3 own = f.own.place, right = vf3_sub(f.last, own), ahead = vf3_sub(f.around[0], own);
        vf longest_squared = {0}, facing = vf_splat(1), rise = vf_splat(-1);
        for (int32_t slot = 0; slot < f.slots; slot++) {
            vf3 left = vf3_sub(f.around[slot + 1], own), normal = vf3_cross(ahead, left);
            vi used = f.indices[slot] != f.own.index, later = f.indices[slot] > f.own.index;
            facing = vf_select(used, vf_min(facing, vf3_dot(normal, own)), facing);
            rise = vf_select(later, vf_max(rise, vf3_dot(normal, right)), rise);
            longest_squared = vf_max(longest_squared, vf3_dot(ahead, ahead));
            right = ahead;
            ahead = left;
        }
        vf margin = ROUNDING_MARGIN * longest_squared;
        vi doubtful = (facing <= margin) | (rise >= -margin * vf_sqrt(longest_squared));
        vi_store_bytes((uint8_t *)suspect + first, -doubtful, WS_LANES);
    }
}

/* The corners of the cells in some lanes, before they are scaled onto the sphere. */
typedef struct corner_lanes {
    vd3 own, normals[WS_PLANET_MAX_NEIGHBOURS], last_normal;
    vd scales[WS_PLANET_MAX_NEIGHBOURS], last_scale;
} corner_lanes;

/* An unused slot has a triangle of no area, so its corner is zero and adds nothing to a sum. */
WS_INLINE void find_corners(const fan *f, int32_t half, corner_lanes *out)
{
    vd3 own = vd3_widen(&f->own.place, half), ahead = vd3_sub(vd3_widen(&f->around[0], half), own);
    for (int32_t slot = 0; slot < f->slots; slot++) {
        vd3 left = vd3_sub(vd3_widen(&f->around[slot + 1], half), own),
            normal = vd3_cross(ahead, left);
        out->normals[slot] = normal;
        out->scales[slot] = vd3_inverse_length(normal);
        ahead = left;
    }
    out->own = own;
    out->last_normal = vd3_cross(vd3_sub(vd3_widen(&f->last, half), own),
                                 vd3_sub(vd3_widen(&f->around[0], half), own));
    out->last_scale = vd3_inverse_length(out->last_normal);
}

WS_INLINE vd doubled_area(const corner_lanes *corners, int32_t slots)
{
    vd3 before = vd3_scale(corners->last_normal, corners->last_scale);
    vd3 sum = {{0}, {0}, {0}};
    for (int32_t slot = 0; slot < slots; slot++) {
        vd3 corner = vd3_scale(corners->normals[slot], corners->scales[slot]);
        sum = vd3_add(sum, vd3_cross(before, corner));
        before = corner;
    }
    return vd3_dot(sum, corners->own);
}

void WS_KERNEL(ws_sphere_graph_areas)(const ws_sphere_graph *graph, float *areas)
{
    for (int32_t first = 0; first < graph->count; first += WS_LANES) {
        fan f;
        gather_fan(graph, first, &f);
        corner_lanes halves[2];
        for (int32_t half = 0; half < 2; half++)
            find_corners(&f, half, &halves[half]);
        for (int32_t half = 0, at = first; half < 2; half++, at += WS_DOUBLE_LANES)
            vd_store_floats(areas + at, doubled_area(&halves[half], f.slots));
    }
}
