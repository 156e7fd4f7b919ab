/* A route, drawn on its galaxy. */
#ifndef WORLDSEED_TRAVEL_PICTURE_H
#define WORLDSEED_TRAVEL_PICTURE_H

#include <worldseed/galaxy_picture.h>
#include <worldseed/travel.h>

WS_BEGIN_API

typedef struct ws_course_picture {
    int32_t width, height; /* Each at least 256. */
    uint32_t layers;       /* As ws_galaxy_render takes them. */
} ws_course_picture;

/* course is what ws_atlas_route gave for trip. If it found no way, the two ends are shown. */
ws_status ws_course_render(ws_arena *arena, const ws_galaxy *galaxy, const ws_trip *trip,
                           const ws_course *course, const ws_course_picture *picture,
                           ws_raster *out);

WS_END_API

#endif
