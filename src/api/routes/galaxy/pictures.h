/* What the galaxy's poster, sector pictures and tiles share. */
#ifndef WS_API_ROUTES_GALAXY_PICTURES_H
#define WS_API_ROUTES_GALAXY_PICTURES_H

#include <worldseed/galaxy_picture.h>

#include "api/routes/galaxy/world.h"

/* The row of a `layers` member. */
#define WS_GALAXY_LAYERS_PARAM(owner, initial_layers)                                              \
    WS_PARAM(owner, layers, FLAGS),                                                                \
        .options = ws_galaxy_layers, .initial = (initial_layers),                                  \
        .description =                                                                             \
            "What the PNG shows. With neither stars nor glow it is a transparent overlay."

/* Of drawing and encoding. */
ws_cost ws_galaxy_picture_cost(const ws_galaxy_view *view, uint32_t layers);

/* Opens the galaxy and draws a view of it. With fit_small, a small galaxy fills the picture. */
ws_status ws_galaxy_draw(ws_call *call, ws_galaxy_args *args, const ws_galaxy_view *view,
                         bool fit_small, uint32_t layers, ws_output *out);

#endif
