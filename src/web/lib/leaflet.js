// The build replaces each file of this folder with a minified bundle of what it exports.
export * from 'leaflet/dist/leaflet-src.esm.js';
