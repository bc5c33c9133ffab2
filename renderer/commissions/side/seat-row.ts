import type { SeatView } from '../../../shared/commissions/board-view';
import type { CommissionId } from '../../../shared/commissions/content/vales';
import { msgFor } from '../../../shared/text/phrase';
import { workerName } from '../../../shared/town/words/names';
import { createSlotLabel } from '../../town/parts/slot-label';
import { portraitUrl, signUrl } from '../../town/pictures';
import '../../town/side/slot-row.css';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { villager } from '../villagers';
import html from './seat-row.html?raw';

export interface SeatEntry extends SeatView {
  village: CommissionId;
  piece: number;
  slot: number;
}

/** A slot and whoever is in it. */
export function createSeatRow(
  { village, piece, slot, needs }: SeatEntry,
  controls: Controls,
): Row<SeatEntry> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.slot-row__${name}`);
  const number = slot + 1;
  find('roles').append(createSlotLabel(needs));
  onPress(find('choose'), () => controls.look({ piece, slot }));

  function update({ worker, isOpen }: SeatEntry): void {
    const who = worker && { ...villager(village, worker.index), skill: worker.skill };
    const empty = isOpen ? say(msgFor('a slot', 'Empty')) : say('Opens once it is manned (from Staff)');
    element.classList.toggle('slot-row--empty', !who);
    setPicture(
      part(element, '.slot-row__portrait', HTMLImageElement),
      who ? portraitUrl(who) : signUrl('anyRole'),
    );
    setText(
      find('worker'),
      who ? say('{worker}, skill {skill}', { worker: workerName(who.id), skill: who.skill }) : empty,
    );
    setText(
      find('choose'),
      say(who ? msgFor('the worker in a slot', 'Change') : msgFor('the worker in a slot', 'Pick')),
    );
    setAttribute(
      find('choose'),
      'aria-label',
      who
        ? say('Change the worker in slot {number}', { number })
        : say('Pick the worker in slot {number}', { number }),
    );
    setEnabled(find('choose'), isOpen);
  }

  return { element, update };
}
