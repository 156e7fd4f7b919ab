/*
 * The exported forms of defaults.h. They name the schemas of generators and renderers alike, so
 * they are here in the library's top layer, and apart from core/inline.c so that a static link of
 * the seed functions does not pull in everything.
 */
#include <worldseed/seed.h>

#undef WS_EXPORTED_INLINE
#define WS_EXPORTED_INLINE extern inline

#include <worldseed/defaults.h>
