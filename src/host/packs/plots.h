/* Checking that every mission and story of a pack can be cast, written and finished. */
#ifndef WS_HOST_PACKS_PLOTS_H
#define WS_HOST_PACKS_PLOTS_H

#include "host/content/reader.h"

void ws_plots_check(ws_content_reader *reader, const ws_content *content);

#endif
