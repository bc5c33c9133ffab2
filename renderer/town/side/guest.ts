import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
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
  const drawBuildings = mountFacts(part(element, '.guest__buildings'));
  onPress(part(element, '.guest__home'), controls.cancel);

  function update({ mode }: Situation): void {
    if (mode.doing !== 'visiting') return;
    const { level, prestige, buildings } = mode.visit;
    setText(part(element, '.guest__name'), sayValue(townName(mode.visit)));
    drawFigures([
      { label: say('Their level'), value: showAmount(level) },
      { label: say('Their prestige'), value: showAmount(prestige) },
    ]);
    drawBuildings(
      BUILDING_TYPES.toReversed().flatMap((type) => {
        const count = buildings.filter((building) => building.type === type).length;
        return count > 0 ? { label: say(BUILDINGS[type].name), value: showAmount(count) } : [];
      }),
    );
  }

  return { element, update };
}
