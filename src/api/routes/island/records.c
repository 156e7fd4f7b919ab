#include "api/routes/island/records.h"

#include "api/voxel_views.h"

#define MATERIAL(label, name) WS_FIELD_AS(label, ws_island_report, materials[WS_MATERIAL_##name])

static const ws_field material_fields[] = {
    {MATERIAL("rock", ROCK), .description = "The body and its cliffs."},
    {MATERIAL("soil", SOIL), .description = "Under the lowlands."},
    {MATERIAL("fertile_soil", FERTILE_SOIL), .description = "Near water, and in damp places."},
    {MATERIAL("sand", SAND), .description = "Shores, beds and deserts."},
    {MATERIAL("grass", GRASS), .description = "The cover of mild climates."},
    {MATERIAL("snow", SNOW), .description = "Summits, and the cover of frozen climates."},
    {MATERIAL("ash", ASH), .description = "The cover of volcanic climates."},
    {MATERIAL("water", WATER), .description = "Ponds, streams and falls."},
    {MATERIAL("ice", ICE), .description = "Frozen ones, and icicles."},
    {MATERIAL("lava", LAVA), .description = "Volcanic ones. It glows."},
    {MATERIAL("wood", WOOD), .description = "Trunks, branches and stalks."},
    {MATERIAL("leaves", LEAVES), .description = "Crowns, caps, bushes and vines."},
    {MATERIAL("flowers", FLOWERS), .description = "Single voxels of colour."},
    {MATERIAL("coal", COAL), .description = "The shallowest ore."},
    {MATERIAL("copper", COPPER), .description = "Below coal."},
    {MATERIAL("iron", IRON), .description = "Below copper."},
    {MATERIAL("gold", GOLD), .description = "Below iron."},
    {MATERIAL("crystal", CRYSTAL), .description = "The deepest ore. It glows."},
};
static const ws_record materials_record = {"IslandMaterials", WS_FIELDS(material_fields)};

static const ws_field vein_fields[] = {
    {WS_FIELD(ws_ore_vein, ore), .options = ws_material_names, .description = "What it holds."},
    {WS_FIELD(ws_ore_vein, position_m), .record = &ws_vec3_record,
     .description = "The centre of one of its voxels, in the GLB's axes."},
    {WS_FIELD(ws_ore_vein, depth_m),
     .description = "Voxels between that one and the open air above."},
};
static const ws_record vein_record = {"IslandOre", WS_FIELDS(vein_fields)};

static const ws_field islet_fields[] = {
    {WS_FIELD(ws_islet, climate), .options = ws_island_climates, .description = "Its biome."},
    {WS_FIELD(ws_islet, position_m), .record = &ws_vec3_record,
     .description = "The middle of its ground, in the GLB's axes."},
    {WS_FIELD(ws_islet, size), .description = "Voxels across, at most."},
};
static const ws_record islet_record = {"Islet", WS_FIELDS(islet_fields)};

static const ws_field link_fields[] = {
    {WS_GROUP("model", ws_model_links_record), .flatten = true},
    {WS_LINK("top", "~/map/top"), .description = "The heightmap of the top."},
    {WS_LINK("underside", "~/map/underside"), .description = "The heightmap of the underside."},
    {WS_LINK("chunk", "~/chunk/0/0/0"), .description = "The first chunk of voxels."},
};
static const ws_record links_record = {"IslandLinks", WS_FIELDS(link_fields)};

static bool has_landmark(const void *owner)
{
    return ((const ws_island_report *)owner)->island.landmark != WS_ISLAND_LANDMARK_NONE;
}

#define FACT(member) WS_FIELD_AS(#member, ws_island_report, island.member)

static const ws_field island_fields[] = {
    {FACT(seed), .description = "The seed as a number."},
    {FACT(climate), .options = ws_island_climates, .description = "Of the island itself."},
    {FACT(size), .description = "Voxels along x and along z."},
    {FACT(height), .description = "Voxels along y."},
    {WS_FIELD(ws_island_report, voxel_count), .description = "Filled voxels."},
    {FACT(tree_count), .description = "Trees, cacti and giant mushrooms, on islets too."},
    {FACT(pond_count), .description = "Ponds. At least one drains over the rim."},
    {FACT(islet_count), .description = "Small floating biomes around it."},
    {FACT(ore_count), .description = "Veins of ore."},
    {FACT(landmark), .options = ws_island_landmarks, .description = "What stands out on it."},
    {FACT(landmark_m), .record = &ws_vec3_record, .when = has_landmark,
     .description = "The ground at the landmark's middle, in the GLB's axes."},
    {WS_VECTOR_AS("origin", ws_island_report, island.origin),
     .description = "The voxel whose lowest corner is the GLB's origin."},
    {FACT(spawn_m), .record = &ws_vec3_record,
     .description = "On dry, level, open ground at least 3 m square, in the GLB's axes."},
    {WS_GROUP("materials", materials_record), .description = "Voxels of each material."},
    {WS_ARRAY_AS("islets", ws_island_report, island.islets, island.islet_count),
     .record = &islet_record, .description = "The small floating biomes."},
    {WS_LIST_AS("ores", ws_island_report, island.ores, island.ore_count), .record = &vein_record,
     .description = "Every vein."},
    {WS_LINKS(links_record)},
};
const ws_record ws_island_record = {"Island", WS_FIELDS(island_fields)};

static const ws_field map_link_fields[] = {
    {WS_LINK("picture", "~/map/{stage}.png"), .description = "The map as an 8-bit PNG."},
    {WS_LINK("png16", "~/map/{stage}.png?style=grey16"), .description = "As a 16-bit PNG."},
    {WS_LINK("r16", "~/map/{stage}.r16"), .description = "As little-endian 16-bit integers."},
};
static const ws_record map_links_record = {"IslandMapLinks", WS_FIELDS(map_link_fields)};

static bool has_scale(const void *owner)
{
    return ((const ws_island_map_report *)owner)->full_m > 0;
}

static const ws_field map_fields[] = {
    {WS_FIELD(ws_island_map_report, stage), .options = ws_island_stages,
     .description = "Which map."},
    {WS_FIELD(ws_island_map_report, size),
     .description = "Samples to a side, one for each column."},
    {WS_FIELD(ws_island_map_report, full_m), .when = has_scale,
     .description = "What white stands for: metres above y = 0 for the top's maps, and below it "
                    "for the underside's."},
    {WS_LINKS(map_links_record)},
};
const ws_record ws_island_map_record = {"IslandMap", WS_FIELDS(map_fields)};

static const ws_field palette_fields[] = {
    {WS_FIELD(ws_palette_entry, index), .description = "The same in every chunk, VOX and island."},
    {WS_FIELD(ws_palette_entry, material), .options = ws_material_names,
     .description = "What it is."},
    {WS_FIELD(ws_palette_entry, colour), .colour = true, .description = "In sRGB."},
    {WS_FIELD(ws_palette_entry, emissive), .description = "Whether it glows."},
};
static const ws_record palette_record = {"IslandPaletteEntry", WS_FIELDS(palette_fields)};

static const ws_field chunk_fields[] = {
    {WS_VECTOR(ws_island_chunk_report, chunk), .description = "This chunk's x, y and z."},
    {WS_VECTOR(ws_island_chunk_report, chunks),
     .description = "How many the island has along each."},
    {WS_FIELD_AS("chunk_size", ws_island_chunk_report, size), .description = "Voxels to a side."},
    {WS_FIELD(ws_island_chunk_report, corner_m), .record = &ws_vec3_record,
     .description = "Its lowest corner, in the GLB's axes."},
    {WS_FIELD(ws_island_chunk_report, voxel_count), .description = "Filled voxels."},
    {WS_ARRAY(ws_island_chunk_report, palette, palette_count), .record = &palette_record,
     .description = "The indices that it uses."},
    {WS_LIST(ws_island_chunk_report, cells, cell_count),
     .description = "Palette indices at (y * chunk_size + z) * chunk_size + x; 0 is air."},
};
const ws_record ws_island_chunk_record = {"IslandChunk", WS_FIELDS(chunk_fields)};
