/* A host that needs only the C library, so that it runs on every target. */
#ifndef WS_TESTS_PLAIN_HOST_H
#define WS_TESTS_PLAIN_HOST_H

#include "api/host.h"

/* Its "PNG" is the size and the pixels: compressed bytes may differ between library versions. */
extern const ws_host plain_host;

#endif
