#define WS_REALS_WIDE
#include "render/travel/contest.simd.h"

#include "gen/faction/border.h"

enum {
    BATCH = 16 /* Vectors of points that are warped before any is contested. */
};

/* A vector of points. */
typedef struct place {
    ws_real_points at, warp;
    ws_reals column, row; /* Of the cell that holds the warped point. */
} place;

typedef struct standing {
    ws_reals owner, most, rival;
} standing;

/* A bloc's seat is measured from the warped point; a faction's fades the warp out near itself. */
WS_INLINE place warp_points(const ws_seat_grid *grid, ws_real_points at, bool blocs)
{
    ws_real_points warp =
        ws_warp_at(grid->warp_seed, at, blocs ? WS_BLOC_MAX_WARP_LY : WS_BORDER_MAX_WARP_LY,
                   grid->least_warp_ly);
    ws_real_points warped = {at.x + warp.x, at.y + warp.y}, none = {{0}, {0}};
    double side_ly = blocs ? WS_BLOC_LY : WS_CELL_LY;
    ws_hashes unused;
    return (place){blocs ? warped : at, blocs ? none : warp,
                   ws_reals_floor(warped.x / side_ly, &unused),
                   ws_reals_floor(warped.y / side_ly, &unused)};
}

WS_INLINE void contend(standing *so_far, ws_reals strength, ws_reals owner)
{
    ws_reals loser = ws_reals_min(strength, so_far->most);
    so_far->rival = ws_reals_max(
        so_far->rival, ws_reals_select((ws_hashes)(so_far->owner == owner), ws_reals_of(0), loser));
    so_far->owner = ws_reals_select((ws_hashes)(strength > so_far->most), owner, so_far->owner);
    so_far->most = ws_reals_max(strength, so_far->most);
}

/* A seat contends only for points in the cells around its own, whatever else is in the vector. */
WS_INLINE standing hold_contest(const ws_seat_grid *grid, const place *points)
{
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (int32_t i = 0; i < WS_REALS; i++) {
        left = ws_min(left, points->column[i]);
        right = ws_max(right, points->column[i]);
        top = ws_min(top, points->row[i]);
        bottom = ws_max(bottom, points->row[i]);
    }
    standing so_far = {ws_reals_of(WS_FRONTIER), ws_reals_of(-1), ws_reals_of(0)};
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
            contend(&so_far, ws_reals_select(near, strength, ws_reals_of(-1)),
                    ws_reals_of(seat->owner.x));
        }
    }
    return so_far;
}

void WS_KERNEL(ws_contest_row)(const ws_seat_grid *grid, ws_vec2 first, double step_ly,
                               int32_t count, int32_t *owners, float *leads)
{
    ws_reals ramp;
    for (int32_t i = 0; i < WS_REALS; i++)
        ramp[i] = i;
    for (int32_t start = 0; start < count; start += BATCH * WS_REALS) {
        place places[BATCH];
        int32_t vectors = ws_mini((count - start + WS_REALS - 1) / WS_REALS, BATCH);
        for (int32_t i = 0; i < vectors; i++) {
            ws_reals index =
                ws_reals_min(ramp + (double)(start + i * WS_REALS), ws_reals_of(count - 1));
            ws_real_points at = {first.x + index * step_ly, ws_reals_of(first.y)};
            places[i] = grid->blocs ? warp_points(grid, at, true) : warp_points(grid, at, false);
        }
        for (int32_t i = 0; i < vectors; i++) {
            standing end = hold_contest(grid, &places[i]);
            ws_reals owner =
                ws_reals_select((ws_hashes)(end.most > 0.0), end.owner, ws_reals_of(WS_FRONTIER));
            ws_reals lead = ws_reals_max(end.most - end.rival, end.rival - end.most);
            for (int32_t lane = 0; lane < WS_REALS; lane++) {
                *owners++ = (int32_t)owner[lane];
                *leads++ = (float)lead[lane];
            }
        }
    }
}
