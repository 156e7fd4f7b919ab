/* Compiles the headers' WS_EXPORTED_INLINE functions once more, as symbols that other languages can
 * call. */
#define WS_EXPORTED_INLINE extern inline

#include <worldseed/seed.h>
