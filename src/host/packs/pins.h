/* Finding the systems that a pack's pins are on. */
#ifndef WS_HOST_PACKS_PINS_H
#define WS_HOST_PACKS_PINS_H

#include "host/content/reader.h"

/* Works out each pin's galaxy and system, and reports those that cannot be honoured. */
void ws_pins_place(ws_content_reader *reader, ws_content *content);

#endif
