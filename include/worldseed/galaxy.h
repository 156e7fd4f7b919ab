/*
 * A galaxy of stars, cut into square sectors that can each be made alone, in any order.
 *
 *     ws_galaxy galaxy;
 *     ws_galaxy_make(&(ws_galaxy_params){.seed = 42, .shape = WS_AUTO}, NULL, &galaxy);
 *     ws_sector sector = ws_sector_at(&galaxy, 0, 0);
 *     ws_star stars[WS_SECTOR_MAX_STARS];
 *     ws_sector_stars(&galaxy, &sector, stars);
 *
 * Positions are light years from the centre, with x to the right and y down. Sector (x, y) is the
 * column of space from 32x to 32(x + 1) and from 32y to 32(y + 1).
 */
#ifndef WORLDSEED_GALAXY_H
#define WORLDSEED_GALAXY_H

#include <worldseed/names.h>
#include <worldseed/params.h>
#include <worldseed/raster.h>
#include <worldseed/vector.h>

WS_BEGIN_API

enum {
    WS_SECTOR_LY = 32,
    WS_SECTOR_MAX_STARS = 200,
    WS_GALAXY_HALF_SECTORS = 2048, /* The density map covers sectors -2048 to 2047. */
    WS_GALAXY_HALF_LY = WS_GALAXY_HALF_SECTORS * WS_SECTOR_LY,
    WS_GALAXY_MAX_Z_LY = 48, /* No star is farther than this from the plane. */
    WS_GALAXY_MAX_SAMPLE = 1000000,
    WS_REGION_SECTORS = 16, /* A region has the area of a square of this side. */

    /* Room for text and its terminator. */
    WS_STAR_ID_SIZE = 32,
    WS_STAR_NAME_SIZE = 32,
    WS_REGION_NAME_SIZE = 64,
    WS_FULL_NAME_SIZE = WS_STAR_NAME_SIZE + WS_REGION_NAME_SIZE
};

/* The galaxy */

typedef enum ws_galaxy_shape {
    WS_GALAXY_SPIRAL,
    WS_GALAXY_BARRED,
    WS_GALAXY_ELLIPTICAL,
    WS_GALAXY_RING,
    WS_GALAXY_IRREGULAR,
    WS_GALAXY_SHAPE_COUNT
} ws_galaxy_shape;

/* The shares of the spectral classes. A mix changes no id, name or position. */
typedef enum ws_star_mix {
    WS_MIX_GAME,
    WS_MIX_REAL
} ws_star_mix;

/* Each ends with NULL. */
extern const char *const ws_galaxy_shapes[], *const ws_star_mixes[];

typedef struct ws_galaxy_params {
    uint64_t seed;
    int32_t shape; /* A ws_galaxy_shape, or WS_AUTO. */
    int32_t mix;   /* A ws_star_mix. */
} ws_galaxy_params;

extern const ws_schema ws_galaxy_schema;

/* The proportions that the seed picks. Lengths are fractions of WS_GALAXY_HALF_LY. */
typedef struct ws_galaxy_form {
    int32_t shape;
    int32_t arms;         /* 0 unless it is a spiral or barred. */
    float radius;         /* Where the disc fades out. */
    float bulge;          /* The core's radius. */
    float bar;            /* Half the bar's length, or the ring's radius. */
    float roundness;      /* The short axis over the long. */
    float winding;        /* Turns that an arm makes as its radius doubles; the sign is the spin. */
    float shear;          /* The same for the streaks in its clouds. */
    float raggedness;     /* 0 for clean arms, 1 for patchy and branching ones. */
    float fleece;         /* 0 to 1: how flocculent arms are, or an elliptical's shells show. */
    float ring;           /* The strength of an inner ring, or of an irregular's one arm. */
    float lopsidedness;   /* 0 when the core is in the middle of the disc. */
    float breadth;        /* Of arms, rings and bands; 1 is usual. */
    float vigour;         /* How fast they make stars; 1 is usual. */
    float axis_x, axis_y; /* The long axis, of unit length. */
    uint64_t seed;
} ws_galaxy_form;

/* The world that every galaxy function takes. It owns no memory. */
typedef struct ws_galaxy {
    uint64_t seed;
    int32_t mix;
    ws_galaxy_form form;
    const ws_picture *map;            /* The density map in place of form's, or NULL. */
    const ws_name_tables *names;      /* The built-in tables until replaced. */
    const struct ws_content *content; /* NULL for the built-in content. */
    uint64_t star_seed, name_seed;
    const struct ws_catalogue *catalogue; /* NULL unless it is small: see small_galaxy.h. */
} ws_galaxy;

/* map may be NULL; otherwise it must outlive the galaxy. Its silhouette is used if it has one. */
ws_status ws_galaxy_make(const ws_galaxy_params *params, const ws_picture *map, ws_galaxy *out);

/* What space is like at a point. In a small galaxy it is that of the shape at full size. */
typedef struct ws_density {
    float stars; /* The mean count of a sector there: about 1.5 in the void, 40 in an arm. */
    float youth; /* 0 among old stars, towards 1 in the arms. */
    float core;  /* 0 in the disc and beyond, towards 1 at the centre. */
} ws_density;

ws_density ws_galaxy_density(const ws_galaxy *galaxy, double x_ly, double y_ly);

/* Stars */

typedef enum ws_star_class {
    WS_CLASS_O,
    WS_CLASS_B,
    WS_CLASS_A,
    WS_CLASS_F,
    WS_CLASS_G,
    WS_CLASS_K,
    WS_CLASS_M,
    WS_CLASS_COUNT
} ws_star_class;

typedef enum ws_star_stage {
    WS_STAGE_DWARF, /* The main sequence. */
    WS_STAGE_GIANT,
    WS_STAGE_SUPERGIANT
} ws_star_stage;

/* Each ends with NULL. */
extern const char *const ws_star_classes[], *const ws_star_stages[];

/* A star's physics. luminosity = radius^2 (temperature / 5772)^4. */
typedef struct ws_star_body {
    int32_t spectral_class; /* A ws_star_class. */
    int32_t stage;          /* A ws_star_stage. */
    char type[8];           /* Such as G2V or K0III. */
    uint32_t colour;        /* 0xRRGGBB */
    float temperature_k, mass_solar, radius_solar, luminosity_solar;
} ws_star_body;

/* The main-sequence star of a mass, which is taken as from 0.079 to 59. */
ws_star_body ws_star_body_of_mass(double mass_solar);

/* An id as numbers. Slots count from 0, brightest first. */
typedef struct ws_star_key {
    int32_t x, y, slot;
} ws_star_key;

typedef struct ws_star {
    ws_star_key key;
    ws_star_body body;
    ws_vec3 position; /* In whole thousandths. No two stars share both x and y. */
    uint64_t seed;    /* For all else about its system. */
    char id[WS_STAR_ID_SIZE];
    char name[WS_STAR_NAME_SIZE];
} ws_star;

/* Writes an id such as w3s12-7: sector (-3, 12), slot 7. Returns its length. */
size_t ws_star_id_format(ws_star_key key, char out[WS_STAR_ID_SIZE]);

/* Whether size bytes of text are an id, in any letter case. The star need not exist. */
bool ws_star_id_parse(const char *text, size_t size, ws_star_key *out);

/* WS_ERR_NOT_FOUND if the sector has no such slot. */
ws_status ws_star_find(const ws_galaxy *galaxy, ws_star_key key, ws_star *out);

/* Sectors */

/* All that a sector's stars are made from. */
typedef struct ws_sector {
    int32_t x, y;
    int32_t star_count; /* Up to WS_SECTOR_MAX_STARS. Only a small galaxy has empty sectors. */
    ws_density density;
    uint64_t seed;
    const struct ws_catalogue_star *listed; /* Its stars in a small galaxy, and otherwise NULL. */
} ws_sector;

ws_sector ws_sector_at(const ws_galaxy *galaxy, int32_t x, int32_t y);

/* Fills in sectors whose x and y are set. Many at once cost a tenth as much each. */
void ws_sectors_fill(const ws_galaxy *galaxy, ws_sector *sectors, int32_t count);

/* Each writes star_count items, by slot. Positions alone are several times cheaper. */
void ws_sector_stars(const ws_galaxy *galaxy, const ws_sector *sector, ws_star *out);
void ws_sector_positions(const ws_sector *sector, ws_vec3 *out);

/* One star. slot must be below star_count. */
void ws_sector_star(const ws_galaxy *galaxy, const ws_sector *sector, int32_t slot, ws_star *out);

/*
 * count different stars from all over the density map, every star as likely as any other.
 * WS_ERR_PARAM if a small galaxy has fewer.
 */
ws_status ws_galaxy_sample_stars(ws_arena *arena, const ws_galaxy *galaxy, int32_t count,
                                 ws_star **out);

/* About how many stars the density map holds; for a small galaxy, exactly. */
int64_t ws_galaxy_star_estimate(const ws_galaxy *galaxy);

/* Regions and full names */

/* Regions are squares with wavy edges. Each names its stars in one style. */
typedef struct ws_region {
    int32_t x, y; /* Within one of the sector's own x and y over WS_REGION_SECTORS. */
} ws_region;

ws_region ws_region_of(const ws_galaxy *galaxy, int32_t sector_x, int32_t sector_y);

/* A point in the middle of the region, in light years. */
ws_vec2 ws_region_centre(const ws_galaxy *galaxy, ws_region region);

/* Such as "Velmar Reach", or "Velmar Reach E2N1" beyond the density map. Returns its length. */
size_t ws_region_name(const ws_galaxy *galaxy, ws_region region, char out[WS_REGION_NAME_SIZE]);

/* The star's name, a space and its region's name: unique in the galaxy. Returns its length. */
size_t ws_star_full_name(const ws_galaxy *galaxy, const ws_star *star, char out[WS_FULL_NAME_SIZE]);

/*
 * Each decodes a name in any letter case and spacing, in constant time, and says whether it could.
 * A decoded key may be a slot that its sector lacks: ws_star_find tells.
 */
bool ws_region_decode(const ws_galaxy *galaxy, const char *name, ws_region *out);
bool ws_full_name_decode(const ws_galaxy *galaxy, const char *full_name, ws_star_key *out);

WS_END_API

#endif
