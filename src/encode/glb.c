#include "encode/glb.h"

#include "core/maths.h"
#include "encode/json.h"
#include "encode/raw.h"

/* OpenGL's names, as glTF uses them. */
enum {
    GL_UNSIGNED_SHORT = 5123,
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963
};

/* Nearest and clamped for palettes; trilinear and repeating sideways for maps; trilinear and
 * clamped. */
static const char usual_samplers[] =
    "{\"magFilter\":9728,\"minFilter\":9728,\"wrapS\":33071,\"wrapT\":33071},"
    "{\"magFilter\":9729,\"minFilter\":9987,\"wrapS\":10497,\"wrapT\":33071}";
static const char clamped_sampler[] =
    ",{\"magFilter\":9729,\"minFilter\":9987,\"wrapS\":33071,\"wrapT\":33071}";

/* One of the document's lists, whose items are each followed by a comma. */
typedef struct list {
    ws_buffer text;
    int32_t count;
} list;

enum {
    NODES,
    MESHES,
    MATERIALS,
    TEXTURES,
    IMAGES,
    ACCESSORS,
    VIEWS,
    LIST_COUNT
};

static const char *const list_names[LIST_COUNT] = {"nodes",  "meshes",    "materials",  "textures",
                                                   "images", "accessors", "bufferViews"};

/* A run of the binary chunk. It is copied once, after the JSON that gives its place. */
typedef struct view {
    const void *values;
    size_t count, size;
    bool narrowed; /* uint32_t values to be stored in two bytes each. */
} view;

typedef struct document {
    ws_arena *arena;
    ws_image_writer *write_png, *write_jpeg;
    ws_status status;
    list lists[LIST_COUNT];
    view *views;
    const ws_raster **images;
    size_t binary_size;
    int32_t root;
    bool clamped, instanced; /* Some part is. */
} document;

static size_t padded(size_t size)
{
    return (size + 3) & ~(size_t)3;
}

/* Starts an item, with a name if it has one. */
static ws_buffer *open_item(document *doc, int which, const char *name)
{
    ws_buffer *out = &doc->lists[which].text;
    doc->lists[which].count++;
    ws_buffer_put(out, '{');
    if (name) {
        ws_buffer_text(out, "\"name\":");
        ws_json_string(out, name);
        ws_buffer_put(out, ',');
    }
    return out;
}

static int32_t close_item(document *doc, int which)
{
    ws_json_close(&doc->lists[which].text, '}');
    ws_buffer_put(&doc->lists[which].text, ',');
    return doc->lists[which].count - 1;
}

static int32_t add_view(document *doc, view run, int32_t target)
{
    doc->views[doc->lists[VIEWS].count] = run;
    ws_buffer *out = open_item(doc, VIEWS, NULL);
    ws_buffer_printf(out, "\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu,", doc->binary_size,
                     run.count * run.size);
    if (target)
        ws_buffer_printf(out, "\"target\":%d,", target);
    doc->binary_size += padded(run.count * run.size);
    return close_item(doc, VIEWS);
}

/* Nine digits name a float exactly, as glTF requires of bounds. */
static void write_triple(ws_buffer *out, const char *key, const float v[3])
{
    ws_buffer_printf(out, "\"%s\":[%.9g,%.9g,%.9g],", key, v[0], v[1], v[2]);
}

static void write_bounds(ws_buffer *out, const float *positions, int32_t count)
{
    float low[3] = {positions[0], positions[1], positions[2]}, high[3] = {low[0], low[1], low[2]};
    for (const float *p = positions, *end = p + (size_t)count * 3; p < end; p += 3) {
        low[0] = ws_minf(low[0], p[0]), high[0] = ws_maxf(high[0], p[0]);
        low[1] = ws_minf(low[1], p[1]), high[1] = ws_maxf(high[1], p[1]);
        low[2] = ws_minf(low[2], p[2]), high[2] = ws_maxf(high[2], p[2]);
    }
    write_triple(out, "min", low);
    write_triple(out, "max", high);
}

/* Starts an accessor of count vectors. */
static ws_buffer *open_floats(document *doc, const float *values, int32_t count, int32_t width,
                              int32_t target)
{
    view run = {values, (size_t)count * (size_t)width, sizeof(float), false};
    int32_t index = add_view(doc, run, target);
    ws_buffer *out = open_item(doc, ACCESSORS, NULL);
    ws_buffer_printf(out, "\"bufferView\":%d,\"componentType\":%d,\"count\":%d,\"type\":\"VEC%d\",",
                     index, GL_FLOAT, count, width);
    return out;
}

static int32_t add_attribute(document *doc, const ws_mesh_part *part, const float *values,
                             int32_t width)
{
    ws_buffer *out = open_floats(doc, values, part->vertex_count, width, GL_ARRAY_BUFFER);
    if (values == part->positions)
        write_bounds(out, values, part->vertex_count);
    return close_item(doc, ACCESSORS);
}

static int32_t add_indices(document *doc, const ws_mesh_part *part)
{
    bool narrowed = part->vertex_count <= UINT16_MAX;
    view run = {part->indices, (size_t)part->index_count, narrowed ? 2 : 4, narrowed};
    int32_t index = add_view(doc, run, GL_ELEMENT_ARRAY_BUFFER);
    ws_buffer_printf(open_item(doc, ACCESSORS, NULL),
                     "\"bufferView\":%d,\"componentType\":%d,\"count\":%d,\"type\":\"SCALAR\",",
                     index, narrowed ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT, part->index_count);
    return close_item(doc, ACCESSORS);
}

static int32_t add_texture(document *doc, const ws_raster *raster, const ws_mesh_part *part)
{
    for (int32_t i = 0; i < doc->lists[IMAGES].count; i++)
        if (doc->images[i] == raster)
            return i;
    bool jpeg = part->lossy && doc->write_jpeg;
    ws_buffer file = ws_buffer_make(doc->arena);
    if (doc->status == WS_OK)
        doc->status = (jpeg ? doc->write_jpeg : doc->write_png)(&file, raster);
    int32_t index = add_view(doc, (view){file.data, file.size, 1, false}, 0);
    ws_buffer_printf(open_item(doc, IMAGES, NULL), "\"bufferView\":%d,\"mimeType\":\"image/%s\",",
                     index, jpeg ? "jpeg" : "png");
    int32_t image = close_item(doc, IMAGES);
    doc->images[image] = raster;
    doc->clamped |= part->clamped;
    ws_buffer_printf(open_item(doc, TEXTURES, NULL), "\"sampler\":%d,\"source\":%d,",
                     part->smooth ? 1 + part->clamped : 0, image);
    return close_item(doc, TEXTURES);
}

static int32_t add_material(document *doc, const ws_mesh_part *part)
{
    ws_buffer *out = open_item(doc, MATERIALS, part->name);
    ws_buffer_text(out, "\"pbrMetallicRoughness\":{");
    if (part->colour)
        ws_buffer_printf(out, "\"baseColorTexture\":{\"index\":%d},",
                         add_texture(doc, part->colour, part));
    if (part->invisible)
        ws_buffer_text(out, "\"baseColorFactor\":[1,1,1,0],");
    ws_buffer_printf(out, "\"metallicFactor\":%.3g,\"roughnessFactor\":%.3g},", part->metallic,
                     part->roughness);
    if (part->emission)
        ws_buffer_printf(out, "\"emissiveTexture\":{\"index\":%d},\"emissiveFactor\":%s,",
                         add_texture(doc, part->emission, part),
                         part->emission_off ? "[0,0,0]" : "[1,1,1]");
    if (part->translucent || part->invisible)
        ws_buffer_text(out, "\"alphaMode\":\"BLEND\",");
    if (part->two_sided)
        ws_buffer_text(out, "\"doubleSided\":true,");
    return close_item(doc, MATERIALS);
}

/* Appends one of a mesh's primitives, and a comma. */
static void add_primitive(document *doc, const ws_mesh_part *part, ws_buffer *out)
{
    ws_buffer_printf(out, "{\"attributes\":{\"POSITION\":%d",
                     add_attribute(doc, part, part->positions, 3));
    if (part->normals)
        ws_buffer_printf(out, ",\"NORMAL\":%d", add_attribute(doc, part, part->normals, 3));
    if (part->uvs)
        ws_buffer_printf(out, ",\"TEXCOORD_0\":%d", add_attribute(doc, part, part->uvs, 2));
    ws_buffer_printf(out, "},\"indices\":%d", add_indices(doc, part));
    ws_buffer_printf(out, ",\"material\":%d},", add_material(doc, part));
}

/* A mesh of several parts that are not instanced, or of any one part. */
static int32_t add_mesh(document *doc, const char *name, const ws_mesh_part *parts, int32_t count)
{
    ws_buffer *out = open_item(doc, MESHES, name);
    ws_buffer_text(out, "\"primitives\":[");
    for (int32_t i = 0; i < count; i++)
        if (parts[i].index_count > 0 && (count == 1 || parts[i].instance_count == 0))
            add_primitive(doc, &parts[i], out);
    ws_json_close(out, ']');
    ws_buffer_put(out, ',');
    return close_item(doc, MESHES);
}

static int32_t add_instance_values(document *doc, const float *values, int32_t count, int32_t width)
{
    open_floats(doc, values, count, width, 0);
    return close_item(doc, ACCESSORS);
}

static void write_instances(document *doc, const ws_mesh_part *part, ws_buffer *node)
{
    int32_t places = add_instance_values(doc, part->instance_places, part->instance_count, 3);
    int32_t turns = add_instance_values(doc, part->instance_turns, part->instance_count, 4);
    int32_t scales = add_instance_values(doc, part->instance_scales, part->instance_count, 3);
    ws_buffer_printf(node,
                     "\"extensions\":{\"EXT_mesh_gpu_instancing\":{\"attributes\":{"
                     "\"TRANSLATION\":%d,\"ROTATION\":%d,\"SCALE\":%d}}},",
                     places, turns, scales);
    doc->instanced = true;
}

static void add_part(document *doc, const ws_mesh_part *part)
{
    int32_t mesh = add_mesh(doc, part->name, part, 1);
    ws_buffer *node = open_item(doc, NODES, part->name);
    ws_buffer_printf(node, "\"mesh\":%d,", mesh);
    if (part->instance_count > 0)
        write_instances(doc, part, node);
    close_item(doc, NODES);
}

static void write_children(ws_buffer *node, int32_t first, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        ws_buffer_printf(node, "%s%d%s", i == 0 ? "\"children\":[" : "", first + i,
                         i + 1 < count ? "," : "],");
}

/* The root is the first node, and holds all but the instanced parts, which are its children. */
static void add_placed_nodes(document *doc, const ws_mesh *mesh)
{
    int32_t instanced = 0;
    for (int32_t i = 0; i < mesh->part_count; i++)
        instanced += mesh->parts[i].instance_count > 0;
    int32_t whole = add_mesh(doc, mesh->name, mesh->parts, mesh->part_count);
    ws_buffer *node = open_item(doc, NODES, mesh->name);
    ws_buffer_printf(node, "\"mesh\":%d,\"translation\":[%.17g,%.17g,%.17g],", whole,
                     mesh->origin->x, mesh->origin->y, mesh->origin->z);
    write_children(node, 1, instanced);
    doc->root = close_item(doc, NODES);
    for (int32_t i = 0; i < mesh->part_count; i++)
        if (mesh->parts[i].instance_count > 0)
            add_part(doc, &mesh->parts[i]);
}

/* Each part and marker is a node, and the root comes last. */
static void add_nodes(document *doc, const ws_mesh *mesh)
{
    for (int32_t i = 0; i < mesh->part_count; i++)
        if (mesh->parts[i].index_count > 0)
            add_part(doc, &mesh->parts[i]);
    for (int32_t i = 0; i < mesh->marker_count; i++) {
        ws_vec3 at = mesh->markers[i].position;
        write_triple(open_item(doc, NODES, mesh->markers[i].name), "translation",
                     (float[]){(float)at.x, (float)at.y, (float)at.z});
        close_item(doc, NODES);
    }
    int32_t children = doc->lists[NODES].count;
    write_children(open_item(doc, NODES, mesh->name), 0, children);
    doc->root = close_item(doc, NODES);
}

static void write_document(ws_buffer *out, const document *doc)
{
    ws_buffer_printf(out,
                     "{\"asset\":{\"version\":\"2.0\",\"generator\":\"worldseed\"},"
                     "\"scene\":0,\"scenes\":[{\"nodes\":[%d]}],",
                     doc->root);
    if (doc->instanced)
        ws_buffer_text(out, "\"extensionsUsed\":[\"EXT_mesh_gpu_instancing\"],"
                            "\"extensionsRequired\":[\"EXT_mesh_gpu_instancing\"],");
    for (int i = 0; i < LIST_COUNT; i++) {
        const list *items = &doc->lists[i];
        out->failed |= items->text.failed;
        if (items->count == 0)
            continue;
        ws_buffer_printf(out, "\"%s\":[", list_names[i]);
        ws_buffer_write(out, items->text.data, items->text.size);
        ws_json_close(out, ']');
        ws_buffer_put(out, ',');
    }
    if (doc->lists[TEXTURES].count > 0)
        ws_buffer_printf(out, "\"samplers\":[%s%s],", usual_samplers,
                         doc->clamped ? clamped_sampler : "");
    if (doc->binary_size > 0)
        ws_buffer_printf(out, "\"buffers\":[{\"byteLength\":%zu}],", doc->binary_size);
    ws_json_close(out, '}');
    ws_buffer_write(out, "   ", padded(out->size) - out->size);
}

static void write_narrowed(ws_buffer *out, const uint32_t *values, size_t count)
{
    uint8_t *end = (uint8_t *)ws_buffer_reserve(out, count * 2);
    if (!end)
        return;
    for (size_t i = 0; i < count; i++) {
        uint32_t value = values[i];
        end[2 * i] = (uint8_t)value;
        end[2 * i + 1] = (uint8_t)(value >> 8);
    }
    out->size += count * 2;
}

static void write_binary(ws_buffer *out, const document *doc)
{
    ws_buffer_little_endian(out, doc->binary_size, 4);
    ws_buffer_write(out, "BIN", 4);
    for (int32_t i = 0; i < doc->lists[VIEWS].count; i++) {
        const view *run = &doc->views[i];
        if (run->narrowed)
            write_narrowed(out, run->values, run->count);
        else
            ws_raw_values(out, run->values, run->count, run->size);
        ws_buffer_little_endian(out, 0, padded(run->count * run->size) - run->count * run->size);
    }
}

ws_status ws_glb_write(ws_buffer *out, const ws_mesh *mesh, ws_image_writer *write_png,
                       ws_image_writer *write_jpeg)
{
    enum {
        VIEWS_PER_PART = 9,
        HEADER_SIZE = 12,
        CHUNK_HEADER_SIZE = 8
    };
    document doc = {.arena = out->arena, .write_png = write_png, .write_jpeg = write_jpeg};
    doc.views = WS_NEW(doc.arena, view, mesh->part_count * VIEWS_PER_PART);
    doc.images = WS_NEW(doc.arena, const ws_raster *, mesh->part_count * 2);
    if (!doc.views || !doc.images)
        return WS_ERR_MEMORY;
    for (int i = 0; i < LIST_COUNT; i++)
        doc.lists[i].text = ws_buffer_make(doc.arena);
    (mesh->origin ? add_placed_nodes : add_nodes)(&doc, mesh);
    if (doc.status != WS_OK)
        return doc.status;
    ws_buffer json = ws_buffer_make(doc.arena);
    write_document(&json, &doc);
    if (json.failed)
        return WS_ERR_MEMORY;

    size_t size = HEADER_SIZE + CHUNK_HEADER_SIZE + json.size +
                  (doc.binary_size > 0 ? CHUNK_HEADER_SIZE + doc.binary_size : 0);
    ws_buffer_reserve(out, size);
    ws_buffer_text(out, "glTF");
    ws_buffer_little_endian(out, 2, 4);
    ws_buffer_little_endian(out, size, 4);
    ws_buffer_little_endian(out, json.size, 4);
    ws_buffer_text(out, "JSON");
    ws_buffer_write(out, json.data, json.size);
    if (doc.binary_size > 0)
        write_binary(out, &doc);
    return ws_buffer_status(out);
}
