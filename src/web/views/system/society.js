// Who lives in a system, as both its card and its page tell it.
import { amount, multitude, percent, title } from '../../app/words.js';
import { facts, swatch } from '../../parts/panel.js';

/** @param {import('./types.js').System} system */
export function societyFacts({
  inhabited,
  population,
  economy,
  government,
  tech_level,
  danger,
  type,
  colour,
  faction,
}) {
  return facts({
    Star: [swatch(colour), type],
    People: inhabited ? multitude(population) : 'None',
    Danger: percent(danger),
    Economy: inhabited && title(economy),
    Government: inhabited && title(government),
    'Tech level': inhabited && amount(tech_level),
    'Held by': faction && [swatch(faction.colour), faction.name],
  });
}
