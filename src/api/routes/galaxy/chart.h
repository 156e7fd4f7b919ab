/* /galaxy/{seed}/chart: the whole of a small galaxy in one answer. Its args are a ws_galaxy_args.
 */
#ifndef WS_API_ROUTES_GALAXY_CHART_H
#define WS_API_ROUTES_GALAXY_CHART_H

#include "api/routes/galaxy/world.h"

extern const ws_record ws_chart_record;

ws_status ws_chart_check(ws_call *call, void *args);
ws_cost ws_chart_cost(const void *args, ws_format format);
ws_status ws_chart_generate(ws_call *call, void *args, const void **facts);

#endif
