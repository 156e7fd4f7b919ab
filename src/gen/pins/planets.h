/* Applying a pack's pins to the planets of a system. */
#ifndef WS_GEN_PINS_PLANETS_H
#define WS_GEN_PINS_PLANETS_H

#include <worldseed/content.h>
#include <worldseed/system.h>

/* The climate that a pinned type of planet has, and how far a pin may move it. */
typedef struct ws_pinned_climate {
    ws_climate_facts usual;
    double least_k, most_k, least_water, most_water;
} ws_pinned_climate;

/* By ws_planet_type. The giants' rows are zero, since no planet can be made into one. */
extern const ws_pinned_climate ws_pinned_climates[WS_PLANET_TYPE_COUNT];

/* Changes *climate if the pin gives the main world a type. A giant stays as it is. */
void ws_pin_main_climate(const ws_pin *pin, ws_climate_facts *climate);

/* Gives planets that have just been laid out their pinned climates and seeds. */
void ws_pin_shape_planets(const ws_pin *pin, ws_system *system);

/* Gives planets that have been named their pinned names, and their moons names to match. */
void ws_pin_name_planets(const ws_pin *pin, ws_system *system);

#endif
