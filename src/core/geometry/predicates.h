/*
 * Geometric tests whose sign is always right. Each is worked in doubles first, and again exactly if
 * the result is within Shewchuk's bound on the rounding error.
 */
#ifndef WS_CORE_GEOMETRY_PREDICATES_H
#define WS_CORE_GEOMETRY_PREDICATES_H

#include "core/vector.h"

double ws_orient_exact(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c);
double ws_in_circle_exact(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c, const ws_vec2 *d);

/* Twice the area of abc: positive if it turns from +x towards +y, and 0 only for a line. */
static inline double ws_orient(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c)
{
    double left = (a->x - c->x) * (b->y - c->y), right = (a->y - c->y) * (b->x - c->x);
    double area = left - right;
    return fabs(area) > 3.4e-16 * (fabs(left) + fabs(right)) ? area : ws_orient_exact(a, b, c);
}

/* Positive if d is inside the circle through a, b and c, whose ws_orient is positive; 0 if on it.
 */
static inline double ws_in_circle(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c,
                                  const ws_vec2 *d)
{
    ws_vec2 p = ws_vec2_sub(*a, *d), q = ws_vec2_sub(*b, *d), r = ws_vec2_sub(*c, *d);
    double pp = ws_vec2_dot(p, p), qq = ws_vec2_dot(q, q), rr = ws_vec2_dot(r, r);
    double volume = pp * ws_vec2_cross(q, r) + qq * ws_vec2_cross(r, p) + rr * ws_vec2_cross(p, q);
    /* The terms of a cross product sum to at most the mean of the two squared lengths. */
    double bound = 1.2e-15 * (pp * qq + rr * (pp + qq));
    return fabs(volume) > bound ? volume : ws_in_circle_exact(a, b, c, d);
}

#endif
