#define WS_REALS_WIDE
#include "render/travel/ownership.simd.h"

#include "gen/faction/border.h"

enum {
    BATCH = 16 /* Vectors of points that are warped in one pass. */
};

/* A vector of points. */
typedef struct warped_points {
    ws_real_points at, warp;
    ws_reals column, row; /* Of the cell that holds the warped point. */
} warped_points;

typedef struct ranking {
    ws_reals owner, strongest, runner_up;
} ranking;

/* A bloc's seat is measured from the warped point; a faction's fades the warp out near itself. */
WS_INLINE warped_points warp_points(const ws_seat_grid *grid, ws_real_points at, bool blocs)
{
    ws_real_points warp =
        ws_warp_at(grid->warp_seed, at, blocs ? WS_BLOC_MAX_WARP_LY : WS_BORDER_MAX_WARP_LY,
                   grid->min_warp_ly);
    ws_real_points warped = {at.x + warp.x, at.y + warp.y}, none = {{0}, {0}};
    double side_ly = blocs ? WS_BLOC_LY : WS_CELL_LY;
    ws_hashes unused;
    return (warped_points){blocs ? warped : at, blocs ? none : warp,
                           ws_reals_floor(warped.x / side_ly, &unused),
                           ws_reals_floor(warped.y / side_ly, &unused)};
}

WS_INLINE void consider_seat(ranking *so_far, ws_reals strength, ws_reals owner)
{
    ws_reals loser = ws_reals_min(strength, so_far->strongest);
    so_far->runner_up = ws_reals_max(
        so_far->runner_up, vd_select((vl)(so_far->owner == owner), ws_reals_of(0), loser));
    so_far->owner = vd_select((vl)(strength > so_far->strongest), owner, so_far->owner);
    so_far->strongest = ws_reals_max(strength, so_far->strongest);
}

/* A seat counts only for points in the cells around its own, whatever else is in the vector. */
WS_INLINE ranking find_strongest(const ws_seat_grid *grid, const warped_points *points)
{
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (int32_t i = 0; i < WS_REALS; i++) {
        left = ws_min(left, points->column[i]);
        right = ws_max(right, points->column[i]);
        top = ws_min(top, points->row[i]);
        bottom = ws_max(bottom, points->row[i]);
    }
    ranking so_far = {ws_reals_of(WS_FRONTIER), ws_reals_of(-1), ws_reals_of(0)};
    for (int32_t row = (int32_t)top - 1; row <= (int32_t)bottom + 1; row++) {
        /* Factions' odd rows stand half a cell to the right. */
        int32_t odd = !grid->blocs && row & 1;
        const ws_seat *seats = &grid->seats[(ptrdiff_t)(row - grid->top) * grid->columns];
        ws_hashes row_near = (ws_hashes)((points->row >= row - 1.0) & (points->row <= row + 1.0));
        for (int32_t column = (int32_t)left - 1 - odd; column <= (int32_t)right + 1; column++) {
            const ws_seat *seat = &seats[column - grid->left];
            if (seat->reach_ly == 0)
                continue;
            ws_hashes near = row_near & (ws_hashes)((points->column >= (double)(column - 1)) &
                                                    (points->column <= (double)(column + 1 + odd)));
            ws_reals strength = ws_seat_strength(seat, points->at, points->warp);
            consider_seat(&so_far, vd_select((vl)near, strength, ws_reals_of(-1)),
                          ws_reals_of(seat->owner.x));
        }
    }
    return so_far;
}

void WS_KERNEL(ws_ownership_row)(const ws_seat_grid *grid, ws_vec2 first, double step_ly,
                                 int32_t count, int32_t *owners, float *leads)
{
    ws_reals ramp;
    for (int32_t i = 0; i < WS_REALS; i++)
        ramp[i] = i;
    for (int32_t start = 0; start < count; start += BATCH * WS_REALS) {
        warped_points batch[BATCH];
        int32_t vectors = ws_mini((count - start + WS_REALS - 1) / WS_REALS, BATCH);
        for (int32_t i = 0; i < vectors; i++) {
            ws_reals index =
                ws_reals_min(ramp + (double)(start + i * WS_REALS), ws_reals_of(count - 1));
            ws_real_points at = {first.x + index * step_ly, ws_reals_of(first.y)};
            batch[i] = grid->blocs ? warp_points(grid, at, true) : warp_points(grid, at, false);
        }
        for (int32_t i = 0; i < vectors; i++) {
            ranking end = find_strongest(grid, &batch[i]);
            ws_reals owner =
                vd_select((vl)(end.strongest > 0.0), end.owner, ws_reals_of(WS_FRONTIER));
            ws_reals lead =
                ws_reals_max(end.strongest - end.runner_up, end.runner_up - end.strongest);
            for (int32_t lane = 0; lane < WS_REALS; lane++) {
                *owners++ = (int32_t)owner[lane];
                *leads++ = (float)lead[lane];
            }
        }
    }
}
