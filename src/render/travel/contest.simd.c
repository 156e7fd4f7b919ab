/* Borders are worked in doubles, as facts are, so these are plain loops for the compiler to widen.
 */
#include "render/travel/contest.simd.h"

#include "gen/faction/border.h"

enum {
    BATCH = 8
};

typedef struct batch {
    double x[BATCH], y[BATCH], warp_x[BATCH], warp_y[BATCH];
    double column[BATCH], row[BATCH]; /* Of the cell that holds the warped point. */
    double owner[BATCH], most[BATCH], rival[BATCH];
} batch;

/* A bloc's seat is measured from the warped point; a faction's fades the warp out near itself. */
WS_INLINE void warp_points(batch *points, uint64_t seed, bool blocs)
{
    for (int32_t i = 0; i < BATCH; i++) {
        ws_vec2 point = {points->x[i], points->y[i]};
        ws_vec2 warp = ws_warp_at(seed, point, blocs ? WS_BLOC_MAX_WARP_LY : WS_BORDER_MAX_WARP_LY);
        ws_vec2 warped = ws_vec2_add(point, warp);
        points->x[i] = blocs ? warped.x : point.x;
        points->y[i] = blocs ? warped.y : point.y;
        points->warp_x[i] = blocs ? 0 : warp.x;
        points->warp_y[i] = blocs ? 0 : warp.y;
        points->column[i] = (double)ws_floor(warped.x / (blocs ? WS_BLOC_LY : WS_CELL_LY));
        points->row[i] = (double)ws_floor(warped.y / (blocs ? WS_BLOC_LY : WS_CELL_LY));
        points->owner[i] = WS_FRONTIER;
        points->most[i] = -1;
        points->rival[i] = 0;
    }
}

/* A seat contends only for points in the cells around its own, whatever else is in the batch. */
WS_INLINE void contend(batch *points, ws_seat seat, double middle, double half_width, double row)
{
    double strengths[BATCH], owner = seat.owner.x;
    for (int32_t i = 0; i < BATCH; i++)
        strengths[i] = ws_seat_strength(&seat, (ws_vec2){points->x[i], points->y[i]},
                                        (ws_vec2){points->warp_x[i], points->warp_y[i]});
    for (int32_t i = 0; i < BATCH; i++) {
        double beyond =
            ws_max(fabs(points->column[i] - middle) - half_width, fabs(points->row[i] - row) - 1);
        double own = strengths[i], strength = beyond > 0 ? -1 : own;
        double most = points->most[i], holder = points->owner[i], loser = ws_min(strength, most);
        points->rival[i] = ws_max(points->rival[i], holder == owner ? 0 : loser);
        points->owner[i] = strength > most ? owner : holder;
        points->most[i] = ws_max(strength, most);
    }
}

static void hold_contest(const ws_seat_grid *grid, batch *points)
{
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (int32_t i = 0; i < BATCH; i++) {
        left = ws_min(left, points->column[i]);
        right = ws_max(right, points->column[i]);
        top = ws_min(top, points->row[i]);
        bottom = ws_max(bottom, points->row[i]);
    }
    for (int32_t row = (int32_t)top - 1; row <= (int32_t)bottom + 1; row++) {
        /* Factions' odd rows stand half a cell to the right. */
        int32_t odd = !grid->blocs && row & 1;
        const ws_seat *seats = &grid->seats[(row - grid->top) * grid->columns];
        for (int32_t column = (int32_t)left - 1 - odd; column <= (int32_t)right + 1; column++)
            if (seats[column - grid->left].reach_ly > 0)
                contend(points, seats[column - grid->left], column + 0.5 * odd, 1 + 0.5 * odd, row);
    }
}

void WS_KERNEL(ws_contest_row)(const ws_seat_grid *grid, ws_vec2 first, double step_ly,
                               int32_t count, int32_t *owners, float *leads)
{
    for (int32_t start = 0; start < count; start += BATCH) {
        batch points;
        for (int32_t i = 0; i < BATCH; i++) {
            points.x[i] = first.x + ws_mini(start + i, count - 1) * step_ly;
            points.y[i] = first.y;
        }
        if (grid->blocs)
            warp_points(&points, grid->warp_seed, true);
        else
            warp_points(&points, grid->warp_seed, false);
        hold_contest(grid, &points);
        for (int32_t i = 0; i < ws_mini(BATCH, count - start); i++) {
            owners[start + i] = points.most[i] > 0 ? (int32_t)points.owner[i] : WS_FRONTIER;
            leads[start + i] = (float)fabs(points.most[i] - points.rival[i]);
        }
    }
}
