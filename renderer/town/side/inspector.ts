import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { isOnMap } from '../../../shared/town/lots';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { lotName } from '../../../shared/town/words/lots';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { mountResidents } from '../homes/residents';
import { chosenBuilding, type Situation } from '../mode';
import { thumbnailUrl } from '../pictures';
import { STATUS_NAMES } from '../words';
import { mountBuyButton } from './buy-button';
import html from './inspector.html?raw';
import { mountExplanation } from './explanation';
import { createSlotRow, type SlotEntry } from './slot-row';

/** A building's own panel. */
export function createInspector(controls: Controls) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.inspector__${name}`);
  const drawExplanation = mountExplanation(find('explanation'));
  const drawSlots = keyedList<SlotEntry>(
    find('slots'),
    ({ building, index }) => `${building.type} ${building.id} ${index}`,
    (entry) => createSlotRow(entry, controls),
  );
  const drawResidents = mountResidents(find('residents'), controls);
  let id = 0;

  onPress(part(element, '.button--close'), controls.cancel);
  mountBuyButton(element, controls);
  onPress(find('move'), () => controls.enter({ doing: 'moving', id, pinned: null }));
  onPress(find('replace'), () => controls.replace(id));
  onPress(find('sell'), () => controls.enter({ doing: 'selling', id }));

  function update({ view, mode, details, regulars, landmarks }: Situation): void {
    const building = chosenBuilding(view, mode);
    if (!building) return;
    const { type, status, range } = building;
    id = building.id;
    drawResidents(regulars?.residents.filter(({ home }) => home === id) ?? []);
    setPicture(part(element, '.panel__picture', HTMLImageElement), thumbnailUrl(type, id));
    setText(
      find('name'),
      say('{building}: {lot}', { building: BUILDINGS[type].name, lot: lotName(building) }),
    );
    setText(find('description'), say(BUILDINGS[type].description));
    setText(find('where'), say('{status} · range {range}', { status: STATUS_NAMES[status], range }));
    setText(find('making'), describeMaking(building, landmarks?.earshot ?? 0));
    setShown(find('slots'), status !== 'automated');
    const isFull = view.hiring.status === 'full';
    drawSlots(
      details?.slots.map((slot, index) => ({ slot, index, building, workers: view.workers, isFull })) ?? [],
    );
    drawExplanation(details);
  }

  return { element, update };
}

function describeMaking({ status, prestige, ...lot }: BuildingView, earshot: number): string {
  if (status === 'unmanned') return say('Needs a worker');
  return isOnMap(lot, earshot)
    ? say('{prestige} a round, and again for the bell', { prestige })
    : say('{prestige} a round', { prestige });
}
