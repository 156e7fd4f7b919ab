/*
 * Exact arithmetic on expansions: numbers held as sums of doubles that do not overlap, smallest
 * first and with no zeros. The last term therefore has the sign of the whole.
 */
#include "core/geometry/predicates.h"

typedef struct expansion {
    double *terms;
    int32_t count;
} expansion;

/* Adds value exactly, with at most one more term. */
static void add(expansion *sum, double value)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < sum->count; i++) {
        double term = sum->terms[i], total = value + term, share = total - value;
        double error = (value - (total - share)) + (term - share);
        if (error != 0)
            sum->terms[kept++] = error;
        value = total;
    }
    if (value != 0)
        sum->terms[kept++] = value;
    sum->count = kept;
}

/* The top 26 bits. */
static double high_half(double value)
{
    double scaled = value * (0x1p27 + 1);
    return scaled - (scaled - value);
}

/* Adds sign * a * b, with at most two more terms for each pair of theirs. */
static void add_product(expansion *sum, expansion a, expansion b, double sign)
{
    for (int32_t i = 0; i < a.count; i++) {
        double x = a.terms[i] * sign, x_high = high_half(x), x_low = x - x_high;
        for (int32_t j = 0; j < b.count; j++) {
            double y = b.terms[j], y_high = high_half(y), y_low = y - y_high, product = x * y;
            double error =
                x_low * y_low - (product - x_high * y_high - x_low * y_high - x_high * y_low);
            if (error != 0)
                add(sum, error);
            add(sum, product);
        }
    }
}

static double estimate(expansion of)
{
    double sum = 0;
    for (int32_t i = 0; i < of.count; i++)
        sum += of.terms[i];
    return sum != 0 || of.count == 0 ? sum : of.terms[of.count - 1];
}

typedef struct offset {
    expansion x, y;
    double room[4];
} offset;

static void subtract(const ws_vec2 *a, const ws_vec2 *b, offset *out)
{
    out->x = (expansion){out->room, 0};
    out->y = (expansion){out->room + 2, 0};
    add(&out->x, a->x);
    add(&out->x, -b->x);
    add(&out->y, a->y);
    add(&out->y, -b->y);
}

static expansion cross(const offset *p, const offset *q, double room[16])
{
    expansion result = {room, 0};
    add_product(&result, p->x, q->y, 1);
    add_product(&result, p->y, q->x, -1);
    return result;
}

double ws_orient_exact(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c)
{
    offset p, q;
    double room[16];
    subtract(a, c, &p);
    subtract(b, c, &q);
    return estimate(cross(&p, &q, room));
}

double ws_in_circle_exact(const ws_vec2 *a, const ws_vec2 *b, const ws_vec2 *c, const ws_vec2 *d)
{
    offset from_d[3];
    subtract(a, d, &from_d[0]);
    subtract(b, d, &from_d[1]);
    subtract(c, d, &from_d[2]);
    double volume_room[3 * 2 * 16 * 16], lift_room[16], cross_room[16];
    expansion volume = {volume_room, 0};
    for (int32_t i = 0; i < 3; i++) {
        expansion lift = {lift_room, 0};
        add_product(&lift, from_d[i].x, from_d[i].x, 1);
        add_product(&lift, from_d[i].y, from_d[i].y, 1);
        add_product(&volume, lift, cross(&from_d[(i + 1) % 3], &from_d[(i + 2) % 3], cross_room),
                    1);
    }
    return estimate(volume);
}
