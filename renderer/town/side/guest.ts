import { CHARACTERS } from '../../../shared/cafe/content/characters';
import { districtName } from '../../../shared/districts/words/names';
import { LANDMARK_NAMES } from '../../../shared/landmarks/content/landmarks';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import { lotName } from '../../../shared/town/words/lots';
import { townName } from '../../../shared/town/words/names';
import { onPress, part, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { say, sayValue } from '../../ui/say';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { mountFacts } from '../parts/facts';
import html from './guest.html?raw';

/** The panel beside a friend's town. */
export function createGuest(controls: Controls) {
  const element = stamp(html);
  const drawFigures = mountFacts(part(element, '.guest__figures'));
  const drawLandmarks = mountFacts(part(element, '.guest__landmarks'));
  const drawDistricts = mountFacts(part(element, '.guest__districts'));
  const drawResidents = mountFacts(part(element, '.guest__residents'));
  const drawBuildings = mountFacts(part(element, '.guest__buildings'));
  onPress(part(element, '.guest__home'), controls.cancel);

  function update({ mode }: Situation): void {
    if (mode.doing !== 'visiting') return;
    const { level, prestige, buildings, landmarks, districts, residents } = mode.visit;
    setText(part(element, '.guest__name'), sayValue(townName(mode.visit)));
    drawFigures([
      { label: say('Their level'), value: showAmount(level) },
      { label: say('Their prestige'), value: showAmount(prestige) },
    ]);
    drawLandmarks(
      landmarks.map(({ id, stage, lit }) => ({
        label: say(LANDMARK_NAMES[id]),
        value: lit ? say('Stage {stage}, lit', { stage }) : say('Stage {stage}', { stage }),
      })),
    );
    drawDistricts(
      districts.map((district) => ({
        label: say(districtName(district)),
        value: say('{count, plural, one {# building} other {# buildings}}', {
          count: district.members.length,
        }),
      })),
    );
    drawResidents(
      residents.flatMap(({ who, home }) => {
        const building = buildings.find(({ id }) => id === home);
        if (!building) return [];
        const values = { building: BUILDINGS[building.type].name, lot: lotName(building) };
        return { label: say(CHARACTERS[who].name), value: say('{building}, {lot}', values) };
      }),
    );
    drawBuildings(
      BUILDING_TYPES.toReversed().flatMap((type) => {
        const count = buildings.filter((building) => building.type === type).length;
        return count > 0 ? { label: say(BUILDINGS[type].name), value: showAmount(count) } : [];
      }),
    );
  }

  return { element, update };
}
