/* The star_names and region_names sections. */
#ifndef WS_HOST_CONTENT_NAMES_H
#define WS_HOST_CONTENT_NAMES_H

#include "host/content/reader.h"

/* Merges every file's syllables. Whether they spell each name once is left to the caller. */
ws_name_tables *ws_content_read_names(ws_content_reader *reader);

#endif
