import { msg, msgFor } from '../../../shared/text/phrase';
import type { BuildingDetails, BuildingView } from '../../../shared/town/views/buildings';
import type { WorkerView } from '../../../shared/town/views/workers';
import { workerName } from '../../../shared/town/words/names';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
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
  /** Whether there is no room for another worker. */
  isFull: boolean;
}

/** A slot and its worker. An empty one offers the best worker on the bench, or to hire one. */
export function createSlotRow(first: SlotEntry, controls: Controls): Row<SlotEntry> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.slot-row__${name}`);
  let offered: number | null = null;
  find('roles').append(createSlotLabel(first.slot));

  onPress(find('choose'), () => controls.chooseWorker(first.index));
  onPress(find('fill'), () => {
    if (!offered) return controls.open('workers');
    find('choose').focus();
    controls.send({ type: 'assign', worker: offered, building: first.building.id, slot: first.index });
  });

  function update({ slot, index, workers, isFull }: SlotEntry): void {
    const worker = workers.find(({ id }) => id === slot.worker);
    offered = slot.bestOnBench;
    element.classList.toggle('slot-row--empty', !worker);
    setPicture(
      part(element, '.slot-row__portrait', HTMLImageElement),
      worker ? portraitUrl(worker) : signUrl('anyRole'),
    );
    setText(find('worker'), describeOccupant(slot));
    setText(
      find('choose'),
      say(worker ? msgFor('the worker in a slot', 'Change') : msgFor('the worker in a slot', 'Pick')),
    );
    const number = index + 1;
    setAttribute(
      find('choose'),
      'aria-label',
      worker
        ? say('Change the worker in slot {number}', { number })
        : say('Pick the worker in slot {number}', { number }),
    );
    setEnabled(find('choose'), slot.open);
    setShown(find('fill'), !worker && slot.open);
    setText(
      find('fill'),
      offered
        ? say('Put {worker} to work', { worker: workerName(offered) })
        : say(isFull ? msg('Dismiss a worker to make room') : msg('Hire a worker')),
    );
  }

  return { element, update };
}

function describeOccupant({ worker, fits, open, added }: SlotEntry['slot']): string {
  const fit = fits.find((other) => other.worker === worker);
  if (fit) return say('{worker}, skill {skill}', { worker: workerName(fit.worker), skill: fit.skill });
  if (!added) return say(msgFor('a slot', 'Empty'));
  return open ? say('Empty (from Staff)') : say('Opens once it is manned (from Staff)');
}
