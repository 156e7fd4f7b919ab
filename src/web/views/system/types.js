// The parts of the API's star systems that the explorer reads.

/**
 * @typedef {object} Society
 * @property {boolean} inhabited
 * @property {string} economy
 * @property {string} government
 * @property {number} tech_level
 * @property {number} population
 * @property {number} danger
 */

/** @typedef {Society & {id: string, name: string, full_name: string, x: number, y: number, type: string, colour: string, luminosity_solar: number}} Place */
/** @typedef {Place & {distance_ly: number}} Star */
/** @typedef {{name: string, type: string, population: number, temperature_k: number, links: {planet: string}}} Body */
/** @typedef {Body & {orbit_au: number, moons: Body[]}} Planet */
/** @typedef {{name: string, type: string, links: {ship?: string, interior?: string}}} Station */

/**
 * @typedef {object} Contents
 * @property {string} description
 * @property {string[]} tags
 * @property {{name: string, colour: string}} [faction]
 * @property {Planet[]} planets
 * @property {Station[]} stations
 * @property {{self: string, picture: string, sky: string, ship?: string}} links
 */

/** @typedef {Place & Contents} System */

export {};
