#include "api/routes/story/site.h"

static const ws_field venue_fields[] = {
    {WS_FIELD(ws_venue, kind), .options = ws_site_names, .description = "What is boarded."},
    {WS_FIELD_AS("name", ws_venue, interior.name),
     .description = "A station where people live is the system's port. Any other is uncharted."},
    {WS_FIELD_AS("objective", ws_venue, interior.objective), .options = ws_objectives,
     .description = "What waits in the last room."},
    {WS_FIELD_AS("goal", ws_venue, interior.target), .optional = true, .description = "Its name."},
};
const ws_record ws_venue_record = {"PlotSite", WS_FIELDS(venue_fields)};
