/*
 * Land that is spoken for, as convex shapes. A new plot is cut back until it meets none of them,
 * so plots cannot overlap one another, the roads or the water.
 */
#ifndef WS_GEN_CITY_PARCELS_H
#define WS_GEN_CITY_PARCELS_H

#include "gen/city/buckets.h"
#include "gen/city/shapes.h"

/* Plots stand this far apart, which keeps them apart in degrees too. */
#define WS_PARCEL_GAP_M 0.2

enum {
    WS_SURVEY_SHAPES = 256
};

/* The shapes near one place, in that place's own axes. */
typedef struct ws_survey {
    ws_vec2 origin, along;
    int32_t count;
    ws_city_box bounds[WS_SURVEY_SHAPES];
    bool is_road[WS_SURVEY_SHAPES];
    ws_convex shapes[WS_SURVEY_SHAPES];
} ws_survey;

typedef struct ws_parcels {
    ws_buckets buckets;
    ws_buffer claims;
    ws_survey *survey;
} ws_parcels;

bool ws_parcels_make(ws_arena *arena, double half_m, ws_parcels *out);

static inline bool ws_parcels_failed(const ws_parcels *parcels)
{
    return parcels->claims.failed || parcels->buckets.entries.failed;
}

/* The outline's points must outlive the parcels. */
void ws_parcels_claim(ws_parcels *parcels, ws_city_shape outline);

/* Claims the ground within radius_m of a line. */
void ws_parcels_claim_line(ws_parcels *parcels, ws_vec2 from, ws_vec2 to, double radius_m,
                           bool is_road);

/* Surveys a box, given in the axes of origin and along. NULL if it is too crowded to use. */
const ws_survey *ws_parcels_survey(ws_parcels *parcels, ws_vec2 origin, ws_vec2 along,
                                   ws_city_box box);

static inline ws_vec2 ws_survey_place(const ws_survey *survey, ws_vec2 point)
{
    return ws_moved(ws_moved(survey->origin, survey->along, point.x), ws_across(survey->along),
                    point.y);
}

/* The first free stretch of the line at height y that ends after *left; it may run on for ever. */
void ws_survey_free_stretch(const ws_survey *survey, double y, double *left, double *right);

/* The least y above 0 at which the line at x meets a road, up to limit. */
double ws_survey_road_behind(const ws_survey *survey, double x, double limit);

/* Cuts a plot back until it is free, keeping the anchor; false if the anchor is taken. */
bool ws_survey_fit(const ws_survey *survey, ws_vec2 anchor, ws_convex *plot);

/* A lasting copy of a plot in the city's axes; its points are NULL if memory ran out. */
ws_city_shape ws_survey_keep(const ws_survey *survey, ws_arena *arena, const ws_convex *plot);

#endif
