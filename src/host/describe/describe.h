/* The API's own documents, built from the route table. Each returns a new reference. */
#ifndef WS_HOST_DESCRIBE_H
#define WS_HOST_DESCRIBE_H

#include <jansson.h>

#include "api/route.h"

json_t *ws_describe_index(void);
json_t *ws_describe_catalog(void);
json_t *ws_describe_openapi(void);
json_t *ws_describe_pack_schema(void);

/* JSON Schema for one parameter. */
json_t *ws_describe_param(const ws_param *param);

/* JSON Schema that refers to a record, whose own schema is added to components. */
json_t *ws_describe_record(const ws_record *record, json_t *components);

/* JSON Schema for the FeatureCollection of the rows that paths name. */
json_t *ws_describe_features(const ws_record *record, const char *paths, json_t *components);

/* {"$ref": ...} to a name in a section of the OpenAPI document's components. */
json_t *ws_describe_reference(const char *section, const char *name);

/* Moves every inline `enum` of the schemas and paths into schemas, once for each list of options.
 */
void ws_describe_name_enums(json_t *schemas, json_t *paths);

#endif
