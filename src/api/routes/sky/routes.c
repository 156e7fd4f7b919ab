/* /sky: a manifest and composed views, endless tiles of each layer, landmarks, and a skybox. */
#include <worldseed/sky.h>

#include "api/pack.h"
#include "api/routes/sky/records.h"
#include "api/tiles.h"
#include "core/maths.h"

enum {
    MAX_AREA_SIDE = 65536
};

typedef struct sky_args {
    ws_sky_params params;
    const char *pack;
    ws_sky_view view;
    int32_t layer, x, y, pixel_ratio;
    int32_t bbox[4];
    int32_t face, size, layout;
} sky_args;

static const ws_param pack_params[] = {{WS_PACK_PARAM(sky_args)}};
static const ws_schema pack_schema = {pack_params, WS_COUNT(pack_params)};

static const ws_param tile_params[] = {
    {WS_PARAM(sky_args, layer, INT), .max = WS_SKY_LAYERS - 1,
     .description = "0 is the nebula; 1 to 3 are far, middle and near stars; 4 is the landmarks."},
    {WS_PARAM(sky_args, x, INT), .min = INT32_MIN, .max = INT32_MAX, .description = "Column."},
    {WS_PARAM(sky_args, y, INT), .min = INT32_MIN, .max = INT32_MAX, .description = "Row."},
    {WS_PIXEL_RATIO_PARAM(sky_args)},
};
static const ws_schema tile_schema = {tile_params, WS_COUNT(tile_params)};

static const ws_param area_params[] = {
    {WS_PARAM(sky_args, bbox, INTS), .count = 4, .min = INT32_MIN, .max = INT32_MAX,
     .required = true,
     .description = "x0,y0,x1,y1 in the landmark layer's pixels, corners included; up to 65,536 "
                    "on a side."},
};
static const ws_schema area_schema = {area_params, WS_COUNT(area_params)};

#define SIZE_PARAM                                                                                 \
    WS_PARAM(sky_args, size, INT), .min = 16, .max = 4096, .initial = 1024,                        \
                                   .description = "A face's side, in pixels."

static const char *const layouts[] = {"cross", "strip", NULL};
static const ws_param box_params[] = {
    {SIZE_PARAM},
    {WS_PARAM(sky_args, layout, CHOICE), .options = layouts,
     .description = "The unfolded cube, 4 faces by 3; or px, nx, py, ny, pz, nz in one row."},
};
static const ws_schema box_schema = {box_params, WS_COUNT(box_params)};

static const ws_param face_params[] = {
    {WS_PARAM(sky_args, face, CHOICE), .options = ws_sky_face_names,
     .description = "The face towards positive or negative x, y or z."},
    {SIZE_PARAM},
};
static const ws_schema face_schema = {face_params, WS_COUNT(face_params)};

static ws_status start_answer(ws_call *call, const sky_args *args, const void **facts,
                              ws_sky_answer **out)
{
    *out = WS_ZEROED(call->arena, ws_sky_answer, 1);
    if (!*out)
        return WS_ERR_MEMORY;
    (*out)->tile_size = WS_TILE_SIZE;
    *facts = *out;
    return ws_sky_make(&args->params, &(*out)->sky);
}

/* Names the answer's landmarks, from the pack that the request chose. */
static ws_status name_landmarks(ws_call *call, const sky_args *args, ws_sky_answer *answer)
{
    const ws_content *content;
    ws_status status = ws_call_content(call, args->pack, &content);
    for (int32_t i = 0; status == WS_OK && i < answer->landmark_count; i++)
        ws_sky_landmark_name(content, &answer->landmarks[i].landmark);
    return status;
}

/* frame is in pixels that are zoom to one of the layer's. */
static ws_status sight_landmarks(ws_call *call, const sky_args *args, ws_sky_area frame,
                                 double zoom, ws_sky_answer *answer)
{
    ws_sky_landmark *found;
    ws_status status =
        ws_sky_landmarks(call->arena, &answer->sky, ws_sky_area_under(frame, zoom, 0), &found,
                         &answer->landmark_count);
    if (status != WS_OK)
        return status;
    answer->landmarks = WS_NEW(call->arena, ws_sighting, answer->landmark_count);
    if (!answer->landmarks)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < answer->landmark_count; i++)
        answer->landmarks[i] = (ws_sighting){
            found[i], {found[i].x * zoom - (double)frame.x, found[i].y * zoom - (double)frame.y}};
    return name_landmarks(call, args, answer);
}

static ws_status generate_manifest(ws_call *call, void *arguments, const void **facts)
{
    const sky_args *args = arguments;
    ws_sky_answer *out;
    ws_status status = start_answer(call, args, facts, &out);
    if (status != WS_OK)
        return status;
    out->view = &args->view;
    out->first_landmark = ws_sky_landmark_of(&out->sky, 0, 0).kind;
    for (int32_t layer = 0; layer < WS_SKY_LAYERS; layer++)
        out->layers[layer] = (ws_sky_sheet){layer, ws_sky_parallax[layer], layer == WS_SKY_NEBULA};
    return sight_landmarks(call, args, ws_sky_view_frame(&args->view, WS_SKY_LANDMARKS),
                           args->view.zoom, out);
}

static ws_status generate_tile(ws_call *call, void *arguments, const void **facts)
{
    const sky_args *args = arguments;
    ws_sky_answer *out;
    ws_status status = start_answer(call, args, facts, &out);
    if (status != WS_OK)
        return status;
    out->layer = args->layer;
    out->x = args->x;
    out->y = args->y;
    ws_sky_area area = {(int64_t)args->x * WS_TILE_SIZE, (int64_t)args->y * WS_TILE_SIZE,
                        WS_TILE_SIZE, WS_TILE_SIZE};
    if (args->layer == WS_SKY_LANDMARKS)
        return sight_landmarks(call, args, area, 1, out);
    return ws_sky_stars(call->arena, &out->sky, (ws_sky_layer)args->layer, area, &out->stars,
                        &out->star_count);
}

static ws_status check_area(ws_call *call, void *arguments)
{
    const sky_args *args = arguments;
    for (int32_t axis = 0; axis < 2; axis++) {
        int32_t low = args->bbox[axis], high = args->bbox[axis + 2];
        if (low > high || (int64_t)high - low >= MAX_AREA_SIDE)
            return ws_fail(&call->problem, WS_ERR_PARAM,
                           "'bbox' runs from %d to %d along %s, but it must run forwards, over at "
                           "most %d pixels.",
                           low, high, axis == 0 ? "x" : "y", MAX_AREA_SIDE);
    }
    return WS_OK;
}

static ws_status generate_area(ws_call *call, void *arguments, const void **facts)
{
    const sky_args *args = arguments;
    const int32_t *box = args->bbox;
    ws_sky_answer *out;
    ws_status status = start_answer(call, args, facts, &out);
    ws_sky_area area = {box[0], box[1], box[2] - box[0] + 1, box[3] - box[1] + 1};
    return status == WS_OK ? sight_landmarks(call, args, area, 1, out) : status;
}

static ws_status generate_skybox(ws_call *call, void *arguments, const void **facts)
{
    const sky_args *args = arguments;
    ws_sky_answer *out;
    ws_status status = start_answer(call, args, facts, &out);
    if (status != WS_OK)
        return status;
    out->face_size = args->size;
    out->landmark_count = WS_SKY_FACES;
    out->landmarks = WS_ZEROED(call->arena, ws_sighting, WS_SKY_FACES);
    if (!out->landmarks)
        return WS_ERR_MEMORY;
    for (int32_t face = 0; face < WS_SKY_FACES; face++) {
        ws_sighting *seen = &out->landmarks[face];
        seen->direction = ws_skybox_landmark(&out->sky, (ws_sky_face)face, &seen->landmark);
        out->faces[face].face = face;
    }
    return name_landmarks(call, args, out);
}

static ws_status view_camera(ws_call *call, void *args, const void *facts, ws_output *out)
{
    const ws_sky_answer *answer = facts;
    return ws_sky_render_view(call->arena, &answer->sky, &((sky_args *)args)->view, &out->raster);
}

static ws_status view_tile(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const sky_args *args = arguments;
    ws_sky sky;
    ws_status status = ws_sky_make(&args->params, &sky);
    if (status != WS_OK)
        return status;
    return ws_sky_render_tile(call->arena, &sky, (ws_sky_layer)args->layer, args->x, args->y,
                              args->pixel_ratio, &out->raster);
}

static ws_status view_face(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const sky_args *args = arguments;
    return ws_skybox_render_face(call->arena, &((const ws_sky_answer *)facts)->sky,
                                 (ws_sky_face)args->face, args->size, &out->raster);
}

static ws_status view_skybox(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const sky_args *args = arguments;
    return ws_skybox_render(call->arena, &((const ws_sky_answer *)facts)->sky,
                            (ws_skybox_layout)args->layout, args->size, &out->raster);
}

/* layer_pixels is the area whose stars must be placed. */
static ws_cost picture_cost(double pixels, double ns_per_pixel, double layer_pixels)
{
    const double star_ns = 8, star_bytes = 2.8;
    return (ws_cost){0.1 + (pixels * ns_per_pixel + layer_pixels * star_ns) * 1e-6,
                     1.4 + (pixels * 12 + layer_pixels * star_bytes) * 1e-6};
}

static ws_cost view_cost(const void *args, ws_format format)
{
    const ws_sky_view *view = &((const sky_args *)args)->view;
    double width = view->width + 128, pixels = width * view->height;
    double layer_pixels = (width / view->zoom + 512) * (view->height / view->zoom + 512);
    if (format == WS_FORMAT_JSON)
        return (ws_cost){0.03 + layer_pixels * 3e-9, 1};
    return picture_cost(pixels, 32, layer_pixels);
}

static ws_cost tile_cost(const void *arguments, ws_format format)
{
    const sky_args *args = arguments;
    double side = WS_TILE_SIZE * args->pixel_ratio;
    if (format == WS_FORMAT_JSON)
        return (ws_cost){args->layer == WS_SKY_NEBULA ? 0.15 : 0.04, 0.3};
    bool shaded = args->layer == WS_SKY_NEBULA || args->layer == WS_SKY_LANDMARKS;
    return picture_cost(side * side, shaded ? 34 : 10, 5e4);
}

static ws_cost area_cost(const void *args, ws_format format)
{
    (void)format;
    const int32_t *box = ((const sky_args *)args)->bbox;
    double count = ((double)(box[2] - box[0]) / WS_SKY_LANDMARK_SPACING + 2) *
                   ((double)(box[3] - box[1]) / WS_SKY_LANDMARK_SPACING + 2);
    return (ws_cost){0.02 + count * 2e-3, 0.1 + count * 1e-3};
}

static ws_cost face_cost(const void *args, ws_format format)
{
    (void)format;
    double size = ((const sky_args *)args)->size;
    return picture_cost(size * size, 42, 5.3e6);
}

static ws_cost skybox_cost(const void *arguments, ws_format format)
{
    const sky_args *args = arguments;
    if (format == WS_FORMAT_JSON)
        return (ws_cost){0.04, 0.1};
    ws_cost face = face_cost(args, format);
    double faces = args->layout == WS_SKYBOX_CROSS ? 12 : 6;
    return (ws_cost){6 * face.cpu_ms, 17 + faces * args->size * args->size * 10e-6};
}

#define SKY_GROUP                                                                                  \
    {                                                                                              \
        &ws_sky_schema, offsetof(sky_args, params)                                                 \
    }

static const ws_route routes[] = {
    {
        .path = "/sky/{seed}",
        .summary = "A sky's layers, or a view of them all",
        .description = "The JSON gives each layer's parallax factor and tiles. The PNG is what a "
                       "camera sees of them.",
        .args_size = sizeof(sky_args),
        .groups = {SKY_GROUP, {&ws_sky_view_schema, offsetof(sky_args, view)}, {&pack_schema, 0}},
        .cost = view_cost,
        .generate = generate_manifest,
        .record = &ws_sky_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, view_camera}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/sky/42.png", "/sky/42",
                     "/sky/42.png?hue=30&stars=1&x=-2000000000&y=5000&width=400&height=300",
                     "/sky/42.png?layers=near,landmarks&zoom=0.25&width=960&height=720"},
    },
    {
        .path = "/sky/{seed}/{layer}/{x}/{y}",
        .summary = "One tile of one layer",
        .description = "The nebula is opaque and the rest are transparent. The JSON lists the "
                       "tile's stars and landmarks, for clients that draw their own.",
        .args_size = sizeof(sky_args),
        .groups = {SKY_GROUP, {&tile_schema, 0}, {&pack_schema, 0}},
        .cost = tile_cost,
        .generate = generate_tile,
        .record = &ws_sky_tile_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, view_tile, true}},
        .examples = {"/sky/42/0/0/0.png", "/sky/42/1/-1/0.png", "/sky/42/3/0/0@2x.png",
                     "/sky/42/0/2147483647/-2147483648.png", "/sky/42/2/0/0", "/sky/42/4/0/0"},
    },
    {
        .path = "/sky/{seed}/landmarks",
        .summary = "The landmarks in an area",
        .description = "There is one in each square of 960 pixels, and never of the same kind as "
                       "those next to it.",
        .args_size = sizeof(sky_args),
        .groups = {SKY_GROUP, {&area_schema, 0}, {&pack_schema, 0}},
        .check = check_area,
        .cost = area_cost,
        .generate = generate_area,
        .record = &ws_sky_area_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/sky/42/landmarks?bbox=-2000,-1000,2000,1000"},
    },
    {
        .path = "/sky/{seed}/skybox",
        .summary = "A skybox of six faces",
        .description = "The JSON links to each face and gives the landmarks' directions. The PNG "
                       "holds all six faces.",
        .args_size = sizeof(sky_args),
        .groups = {SKY_GROUP, {&box_schema, 0}, {&pack_schema, 0}},
        .cost = skybox_cost,
        .generate = generate_skybox,
        .record = &ws_skybox_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, view_skybox}},
        .examples = {"/sky/42/skybox.png?size=192", "/sky/42/skybox?size=256"},
    },
    {
        .path = "/sky/{seed}/skybox/{face}",
        .summary = "One face of a skybox",
        .description = "Oriented as OpenGL, Vulkan and Direct3D read a cube map.",
        .args_size = sizeof(sky_args),
        .groups = {SKY_GROUP, {&face_schema, 0}, {&pack_schema, 0}},
        .cost = face_cost,
        .generate = generate_skybox,
        .views = {{WS_FORMAT_PNG, view_face}},
        .examples = {"/sky/42/skybox/pz.png?size=512"},
    },
};

const ws_generator ws_sky_generator = {"sky", "Endless space backgrounds and skyboxes.", 2,
                                       WS_ROUTES(routes)};
