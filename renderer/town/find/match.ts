import { asList } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { lotName } from '../../../shared/town/words/lots';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { signUrl, thumbnailUrl } from '../pictures';
import { STATUS_NAMES } from '../words';
import './match.css';
import html from './match.html?raw';
import { searchNames } from '../../ui/matching';
import { EMPTY_LOT, type Entry } from './terms';

export function showLot({ building, x, y }: Entry, { enter }: Controls): void {
  if (building) enter({ doing: 'inspecting', id: building.id });
  else enter({ doing: 'looking' }, { x, y });
}

/** One lot that Find has found. */
export function createMatch(controls: Controls): Row<Entry & { typed: string }> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.match__${name}`);
  let entry: Entry;
  onPress(find('show'), () => showLot(entry, controls));
  onPress(find('replace'), () => entry.building && controls.replace(entry.building.id));
  for (const arrival of ['pointerenter', 'focusin'])
    element.addEventListener(arrival, () => controls.point({ x: entry.x, y: entry.y }));
  element.addEventListener('pointerleave', () => controls.point(null));

  return {
    element,
    update(latest) {
      entry = latest;
      const { building } = latest;
      const values = { building: building ? BUILDINGS[building.type].name : EMPTY_LOT, lot: lotName(latest) };
      setPicture(
        part(element, '.match__picture', HTMLImageElement),
        building ? thumbnailUrl(building.type) : signUrl('emptyLot'),
      );
      setText(find('name'), say('{building}: {lot}', values));
      setText(find('note'), describe(latest));
      setShown(find('replace'), building !== undefined);
      setAttribute(find('replace'), 'aria-label', say('Replace the {building} on {lot}', values));
    },
  };
}

/** What it makes, or else whom the search has found there. */
function describe({ building, people, typed }: Entry & { typed: string }): string {
  if (!building) return '';
  const { type, status, prestige } = building;
  const sought = searchNames(people, typed);
  if (sought.length > 0 && searchNames([say(BUILDINGS[type].name)], typed).length === 0)
    return say(asList(sought, 'and'));
  return status === 'unmanned' ? say(STATUS_NAMES.unmanned) : say('{prestige} a round', { prestige });
}
