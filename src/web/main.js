// The explorer's entry point: which view shows which URL.
import { watchFailures } from './app/alerts.js';
import { startBar } from './app/bar.js';
import { startRouter } from './app/router.js';
import { showIndex } from './playground/index.js';
import { showRoute } from './playground/route.js';
import { showCity } from './views/city/city.js';
import { showChallenge, showDaily } from './views/daily.js';
import { watchDrops } from './views/galaxy/drop.js';
import { showGalaxy } from './views/galaxy/galaxy.js';
import { showInterior } from './views/interior.js';
import { showBuilding } from './views/model/building.js';
import { showIsland } from './views/model/island.js';
import { showProp } from './views/model/prop.js';
import { showShip } from './views/model/ship.js';
import { showBoard } from './views/planet/board.js';
import { showPatch } from './views/planet/patch.js';
import { showPlanet } from './views/planet/planet.js';
import { showSky } from './views/sky/sky.js';
import { showStory } from './views/story.js';
import { showSystem } from './views/system/system.js';

watchFailures();
watchDrops();
startBar();
startRouter('/galaxy/42', [
  [/^\/galaxy\/[^/]+$/, showGalaxy],
  [/^\/galaxy\/[^/]+\/system\/[^/]+$/, showSystem],
  [/^\/galaxy\/[^/]+\/story\/[^/]+$/, showStory],
  [/^\/planet\/[^/]+$/, showPlanet],
  [/^\/planet\/[^/]+\/board$/, showBoard],
  [/^\/planet\/[^/]+\/patch\/-?\d+\/-?\d+$/, showPatch],
  [/^\/city\/[^/]+$/, showCity],
  [/^\/planet\/[^/]+\/city\/\d+$/, showCity],
  [/^\/building\/[^/]+$/, showBuilding],
  [/^\/building\/[^/]+\/floor\/\d+$/, showInterior],
  [/^\/sky\/[^/]+$/, showSky],
  [/^\/ship\/[^/]+$/, showShip],
  [/^\/island\/[^/]+$/, showIsland],
  [/^\/prop\/[^/]+$/, showProp],
  [/^\/interior\/[^/]+$/, showInterior],
  [/^\/daily\/[^/]+(\/[^/]+)?$/, showDaily],
  [/^\/challenge\/[^/]+$/, showChallenge],
  [/^\/api$/, showIndex],
  [/^\/api\//, showRoute],
]);
