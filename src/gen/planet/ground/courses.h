/* A stream's rough course: the places that its first three halvings give, for many at once. */
#ifndef WS_GEN_PLANET_GROUND_COURSES_H
#define WS_GEN_PLANET_GROUND_COURSES_H

#include "gen/planet/ground/streams.h"

/* The start of each step of a profile. They are unit vectors, good to a metre on the Earth. */
typedef struct ws_stream_course {
    float x[WS_PROFILE_STEPS], y[WS_PROFILE_STEPS], z[WS_PROFILE_STEPS];
} ws_stream_course;

static inline ws_vec3 ws_course_point(const ws_stream_course *course, int32_t step)
{
    return (ws_vec3){course->x[step], course->y[step], course->z[step]};
}

/* A value that changes evenly along a reach, at the start of a step. */
static inline float ws_course_lerp(float from, float to, int32_t step)
{
    return from + (to - from) * ((float)step / WS_PROFILE_STEPS);
}

WS_KERNEL_DECLARE(void, ws_trace_courses,
                  (const ws_reach *reaches, int32_t count, ws_stream_course *out));

#endif
