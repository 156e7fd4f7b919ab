#include "api/routes/sky/records.h"

#include "core/maths.h"
#include "encode/link.h"

/* Left out for a landmark beyond the camera's range, which only the tiles reach. */
static void fill_centre(const void *owner, ws_link *link)
{
    const ws_sky_landmark *landmark = &((const ws_sighting *)owner)->landmark;
    double x = landmark->x / ws_sky_parallax[WS_SKY_LANDMARKS];
    double y = landmark->y / ws_sky_parallax[WS_SKY_LANDMARKS];
    if (ws_max(fabs(x), fabs(y)) > INT32_MAX)
        link->target = NULL;
    ws_link_number(link, "x", x);
    ws_link_number(link, "y", y);
}

static const ws_field sighting_link_fields[] = {
    {WS_LINK("png", "~.png"), .fill = fill_centre, .optional = true,
     .description = "A view with the landmark in its middle."},
};
static const ws_record sighting_links = {"SkyLandmarkLinks", WS_FIELDS(sighting_link_fields)};

static const ws_field identity_fields[] = {
    {WS_FIELD_AS("id", ws_sky_landmark, seed), .description = "The same wherever it is listed."},
    {WS_FIELD(ws_sky_landmark, name), .description = "What pilots call it."},
    {WS_FIELD(ws_sky_landmark, kind), .options = ws_sky_landmark_kind_names,
     .description = "What it is."},
};
static const ws_record identity_record = {"SkyLandmarkIdentity", WS_FIELDS(identity_fields)};

#define IDENTITY                                                                                   \
    WS_FIELD(ws_sighting, landmark), .record = &identity_record, .flatten = true,                  \
                                     .description = "The landmark."

static const ws_field sighting_fields[] = {
    {IDENTITY},
    {WS_FIELD_AS("x", ws_sighting, landmark.x), .description = "In the landmark layer's pixels."},
    {WS_FIELD_AS("y", ws_sighting, landmark.y), .description = "In the landmark layer's pixels."},
    {WS_FIELD_AS("radius_px", ws_sighting, landmark.radius_px),
     .description = "All of it lies within this many of the layer's pixels."},
    {WS_FIELD(ws_sighting, offset), .record = &ws_vec2_record,
     .description = "Its middle, in pixels from the top left of this view, tile or area."},
    {WS_LINKS(sighting_links)},
};
static const ws_record sighting_record = {"SkyLandmark", WS_FIELDS(sighting_fields)};

static const ws_field bearing_fields[] = {
    {IDENTITY},
    {WS_FIELD(ws_sighting, direction), .record = &ws_vec3_record,
     .description = "Towards it, of unit length."},
};
static const ws_record bearing_record = {"SkyboxLandmark", WS_FIELDS(bearing_fields)};

static const ws_field star_fields[] = {
    {WS_FIELD(ws_sky_star, x), .decimals = 4, .description = "From the tile's left edge."},
    {WS_FIELD(ws_sky_star, y), .decimals = 4, .description = "From the tile's top edge."},
    {WS_FIELD(ws_sky_star, radius_px), .decimals = 3, .description = "Of its core."},
    {WS_FIELD(ws_sky_star, brightness), .decimals = 3, .description = "From 0 to 1."},
    {WS_FIELD(ws_sky_star, colour), .colour = true, .description = "Its tint."},
    {WS_FIELD(ws_sky_star, spikes), .description = "Whether the picture gives it four rays."},
};
static const ws_record star_record = {"SkyStar", WS_FIELDS(star_fields)};

static const ws_field sheet_link_fields[] = {
    {WS_LINK("png", "~/{layer}/0/0.png"), WS_PASSING({WS_PASS("layer", ws_sky_sheet, index)}),
     .description = "Its tile (0, 0)."},
    {WS_LINK("json", "~/{layer}/0/0"), WS_PASSING({WS_PASS("layer", ws_sky_sheet, index)}),
     .description = "What is in that tile."},
};
static const ws_record sheet_links = {"SkyLayerLinks", WS_FIELDS(sheet_link_fields)};

static const ws_field sheet_fields[] = {
    {WS_FIELD(ws_sky_sheet, index), .description = "Its number in a tile's URL, from the back."},
    {WS_FIELD_AS("name", ws_sky_sheet, index), .options = ws_sky_layer_names,
     .description = "What it holds."},
    {WS_FIELD(ws_sky_sheet, parallax), .decimals = 5,
     .description = "How far it moves when the camera moves by one."},
    {WS_FIELD(ws_sky_sheet, opaque), .description = "Whether its tiles hide what is behind them."},
    {WS_LINK("tiles", "~/{layer}/{x}/{y}.png"), WS_PASSING({WS_PASS("layer", ws_sky_sheet, index)}),
     .description = "The template of a tile's URL."},
    {WS_LINKS(sheet_links)},
};
static const ws_record sheet_record = {"SkyLayer", WS_FIELDS(sheet_fields)};

static const ws_field sky_link_fields[] = {
    {WS_LINK("png", "~.png"), .same_request = true, WS_IF_AFFORDABLE, .description = "The view."},
    {WS_LINK("skybox", "~/skybox"), .description = "The same sky, all the way round."},
    {WS_LINK("landmarks", "~/landmarks?bbox=-2048,-2048,2047,2047"),
     .description = "The landmarks around the origin."},
};
static const ws_record sky_links = {"SkyLinks", WS_FIELDS(sky_link_fields)};

#define SEED WS_FIELD_AS("seed", ws_sky_answer, sky.params.seed), .description = "As a number."
#define SIGHTINGS WS_LIST(ws_sky_answer, landmarks, landmark_count), .record = &sighting_record

static const ws_field sky_fields[] = {
    {SEED},
    {WS_FIELD_AS("hue", ws_sky_answer, sky.params.hue),
     .description = "The main tint, in degrees."},
    {WS_FIELD_AS("nebula", ws_sky_answer, sky.params.nebula), .decimals = 3,
     .description = "How much of the sky the clouds fill, from 0 to 1."},
    {WS_FIELD_AS("dust", ws_sky_answer, sky.params.dust), .decimals = 3,
     .description = "How much dark dust lies across them, from 0 to 1."},
    {WS_FIELD_AS("stars", ws_sky_answer, sky.params.stars), .decimals = 3,
     .description = "How crowded the stars are, from 0 to 1."},
    {WS_FIELD_AS("colour", ws_sky_answer, sky.colour), .colour = true,
     .description = "Of most of the gas: a good ambient light for a scene."},
    {WS_FIELD_AS("accent", ws_sky_answer, sky.accent), .colour = true,
     .description = "Of its hottest parts."},
    {WS_FIELD(ws_sky_answer, first_landmark), .options = ws_sky_landmark_kind_names,
     .description = "The kind of the landmark nearest to the origin."},
    {WS_FIELD(ws_sky_answer, tile_size), .description = "A tile's side, in pixels."},
    {WS_VECTOR(ws_sky_answer, layers), .record = &sheet_record, .description = "From the back."},
    {SIGHTINGS, .description = "Those in the view."},
    {WS_LINKS(sky_links)},
};
const ws_record ws_sky_record = {"Sky", WS_FIELDS(sky_fields)};

static const ws_field tile_fields[] = {
    {SEED},
    {WS_FIELD(ws_sky_answer, layer), .description = "The layer's number."},
    {WS_FIELD(ws_sky_answer, x), .description = "The tile's column."},
    {WS_FIELD(ws_sky_answer, y), .description = "The tile's row."},
    {WS_FIELD(ws_sky_answer, tile_size), .description = "Its side, in the units used here."},
    {WS_LIST(ws_sky_answer, stars, star_count), .record = &star_record,
     .description = "Those whose centres are in the tile."},
    {SIGHTINGS, .description = "Those that reach into the tile."},
};
const ws_record ws_sky_tile_record = {"SkyTile", WS_FIELDS(tile_fields)};

static const ws_field area_fields[] = {
    {SEED},
    {SIGHTINGS, .description = "Those that reach into the area, row by row."},
};
const ws_record ws_sky_area_record = {"SkyLandmarks", WS_FIELDS(area_fields)};

static const ws_field side_link_fields[] = {
    {WS_LINK("png", "~/skybox/{face}.png"),
     WS_PASSING({WS_PASS("face", ws_sky_side, face), .options = ws_sky_face_names},
                {WS_PASS("size", ws_sky_answer, face_size), .of_root = true}),
     .description = "The face's picture."},
};
static const ws_record side_links = {"SkyboxFaceLinks", WS_FIELDS(side_link_fields)};

static const ws_field side_fields[] = {
    {WS_FIELD_AS("name", ws_sky_side, face), .options = ws_sky_face_names,
     .description = "Positive or negative, and the axis."},
    {WS_LINKS(side_links)},
};
static const ws_record side_record = {"SkyboxFace", WS_FIELDS(side_fields)};

static const ws_field skybox_fields[] = {
    {SEED},
    {WS_FIELD_AS("size", ws_sky_answer, face_size), .description = "A face's side, in pixels."},
    {WS_VECTOR(ws_sky_answer, faces), .record = &side_record,
     .description = "In the order that cube maps take them."},
    {WS_LIST(ws_sky_answer, landmarks, landmark_count), .record = &bearing_record,
     .description = "One around each face."},
};
const ws_record ws_skybox_record = {"Skybox", WS_FIELDS(skybox_fields)};
