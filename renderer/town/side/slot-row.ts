import type { BuildingDetails, BuildingView } from '../../../shared/town/views/buildings';
import type { WorkerView } from '../../../shared/town/views/workers';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import type { Controls } from '../controls';
import { createSlotLabel } from '../parts/slot-label';
import { portraitUrl, signUrl } from '../pictures';
import './slot-row.css';
import html from './slot-row.html?raw';

export interface SlotEntry {
  slot: BuildingDetails['slots'][number];
  index: number;
  building: BuildingView;
  workers: WorkerView[];
}

/** A slot and its worker. An empty one offers the best worker on the bench, or to hire one. */
export function createSlotRow(first: SlotEntry, controls: Controls): Row<SlotEntry> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.slot-row__${name}`);
  let offered: WorkerView | undefined;
  find('roles').append(createSlotLabel(first.slot));

  onPress(find('choose'), () => controls.chooseWorker(first.index));
  onPress(find('fill'), () => {
    if (!offered) return controls.open('workers');
    find('choose').focus();
    controls.send({ type: 'assign', worker: offered.id, building: first.building.id, slot: first.index });
  });

  function update({ slot, index, workers }: SlotEntry): void {
    const worker = workers.find(({ id }) => id === slot.worker);
    const skillOf = ({ id }: WorkerView) => slot.fits.find((fit) => fit.worker === id)?.skill ?? 0;
    [offered] = workers.filter(({ post }) => !post).sort((one, other) => skillOf(other) - skillOf(one));
    element.classList.toggle('slot-row--empty', !worker);
    setPicture(
      part(element, '.slot-row__portrait', HTMLImageElement),
      worker ? portraitUrl(worker) : signUrl('anyRole'),
    );
    const vacancy = slot.open ? 'Empty' : 'Opens once it is manned';
    setText(
      find('worker'),
      worker ? `${worker.name}, skill ${skillOf(worker)}` : `${vacancy}${slot.added ? ' (from Staff)' : ''}`,
    );
    const verb = worker ? 'Change' : 'Pick';
    setText(find('choose'), verb);
    setAttribute(find('choose'), 'aria-label', `${verb} the worker in slot ${index + 1}`);
    setEnabled(find('choose'), slot.open);
    setShown(find('fill'), !worker && slot.open);
    setText(find('fill'), offered ? `Put ${offered.name} to work` : 'Hire a worker');
  }

  return { element, update };
}
