#include "core/maths.h"

#include <string.h>

static const double LN2_HIGH = 6.93147180369123816490e-01, LN2_LOW = 1.90821492927058770002e-10;
static const double HALF_PI_HIGH = 1.57079632673412561417, HALF_PI_LOW = 6.07710050650619224932e-11;

/* The sum of terms[i] * x^i, for an even count, as two interleaved chains to shorten the wait. */
static inline double series(const double *terms, int count, double x)
{
    double x2 = x * x, even = terms[count - 2], odd = terms[count - 1];
    for (int i = count - 4; i >= 0; i -= 2) {
        even = even * x2 + terms[i];
        odd = odd * x2 + terms[i + 1];
    }
    return even + odd * x;
}

/* sin(radians + quarters * pi / 2) */
static double shifted_sine(double radians, int64_t quarters)
{
    static const double sine[] = {1,
                                  -1.0 / 6,
                                  1.0 / 120,
                                  -1.0 / 5040,
                                  1.0 / 362880,
                                  -1.0 / 39916800,
                                  1.0 / 6227020800,
                                  -1.0 / 1307674368000};
    static const double cosine[] = {
        1,           -1.0 / 2,       1.0 / 24,        -1.0 / 720,
        1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200};
    radians = ws_clamp(radians, -1e15, 1e15);
    int64_t turn = ws_floor(radians * (2 / WS_PI) + 0.5);
    double r = radians - (double)turn * HALF_PI_HIGH - (double)turn * HALF_PI_LOW;
    uint64_t quadrant = (uint64_t)(turn + quarters);
    double value = quadrant & 1 ? series(cosine, 8, r * r) : r * series(sine, 8, r * r);
    return quadrant & 2 ? -value : value;
}

double ws_sin(double radians)
{
    return shifted_sine(radians, 0);
}

double ws_cos(double radians)
{
    return shifted_sine(radians, 1);
}

double ws_atan2(double y, double x)
{
    static const double terms[] = {1,       -1.0 / 3,  1.0 / 5,  -1.0 / 7,
                                   1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15};
    static const double atan_of_quarters[] = {0, 0.24497866312686414, 0.46364760900080609,
                                              0.64350110879328437, 0.78539816339744828};
    double low = ws_min(fabs(x), fabs(y)), high = ws_max(fabs(x), fabs(y));
    if (!(high > 0))
        return 0;
    double t = ws_clamp(low / high, 0, 1);
    int nearest = (int)(t * 4 + 0.5);
    double u = (t - nearest * 0.25) / (1 + t * nearest * 0.25);
    double angle = atan_of_quarters[nearest] + u * series(terms, 8, u * u);
    if (fabs(y) > fabs(x))
        angle = WS_PI / 2 - angle;
    if (x < 0)
        angle = WS_PI - angle;
    return y < 0 ? -angle : angle;
}

double ws_asin(double x)
{
    x = ws_clamp(x, -1, 1);
    return ws_atan2(x, sqrt((1 - x) * (1 + x)));
}

double ws_exp(double x)
{
    static const double terms[] = {
        1,         1,          1.0 / 2,     1.0 / 6,      1.0 / 24,      1.0 / 120,
        1.0 / 720, 1.0 / 5040, 1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800};
    x = ws_clamp(x, -700, 700);
    int64_t twos = ws_floor(x * (1 / (LN2_HIGH + LN2_LOW)) + 0.5);
    double r = x - (double)twos * LN2_HIGH - (double)twos * LN2_LOW;
    uint64_t bits = (uint64_t)(twos + 1023) << 52;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return series(terms, 12, r) * scale;
}

double ws_log(double x)
{
    static const double terms[] = {2,        2.0 / 3,  2.0 / 5,  2.0 / 7,  2.0 / 9,
                                   2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19};
    const uint64_t root_half = UINT64_C(0x3FE6A09E667F3BCD);
    x = ws_max(x, 1e-300);
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    int64_t twos = (int64_t)(bits - root_half) >> 52;
    bits -= (uint64_t)twos << 52;
    memcpy(&x, &bits, sizeof x);
    double s = (x - 1) / (x + 1);
    return (double)twos * LN2_HIGH + (s * series(terms, 10, s * s) + (double)twos * LN2_LOW);
}

double ws_pow(double base, double power)
{
    return base > 0 ? ws_exp(power * ws_log(base)) : 0;
}
