/* What other routes need to lead to a gallery. */
#ifndef WS_API_ROUTES_CHOOSE_GALLERY_H
#define WS_API_ROUTES_CHOOSE_GALLERY_H

#include "encode/link.h"

/* A sheet of as many of these seeds as one has by default. with may be NULL. */
void ws_link_gallery(ws_link *link, const char *generator, const uint64_t *seeds, int32_t count,
                     const char *with);

#endif
