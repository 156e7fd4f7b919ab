#include <worldseed/sky.h>

#include "core/maths.h"

ws_sky_area ws_sky_view_frame(const ws_sky_view *view, ws_sky_layer layer)
{
    double rate = ws_sky_parallax[layer] * view->zoom;
    return (ws_sky_area){ws_floor(view->x * rate) - view->width / 2,
                         ws_floor(view->y * rate) - view->height / 2, view->width, view->height};
}

ws_sky_area ws_sky_area_under(ws_sky_area frame, double zoom, double margin)
{
    int64_t left = ws_floor((double)frame.x / zoom - margin);
    int64_t top = ws_floor((double)frame.y / zoom - margin);
    int64_t right = -ws_floor(-(double)(frame.x + frame.width) / zoom - margin);
    int64_t bottom = -ws_floor(-(double)(frame.y + frame.height) / zoom - margin);
    return (ws_sky_area){left, top, (int32_t)(right - left), (int32_t)(bottom - top)};
}
