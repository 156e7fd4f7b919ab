/* Checking a pack's star and region names. */
#ifndef WS_HOST_PACKS_NAMES_H
#define WS_HOST_PACKS_NAMES_H

#include "host/content/reader.h"

/* Tables that do not decode give way to the built-in ones, so that later checks can go on. */
void ws_names_check(ws_content_reader *reader, ws_content *content);

#endif
