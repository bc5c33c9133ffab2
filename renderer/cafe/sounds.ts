import type { CafeEvent } from '../../shared/cafe/events';
import { bell, note, puff, run, type Sound } from '../audio/sound';

/** A streak of delighted customers climbs this scale. */
const STREAK_SCALE = ['F5', 'G5', 'A5', 'C6', 'D6', 'F6'];
const TILL = [puff(3000, { volume: 0.4 }), ...run(bell, ['A5', 'D6'], { at: 0.04, volume: 0.6 })];

export const SOUNDS = {
  doorBell: run(bell, ['C6', 'A5', 'C6'], { gap: 0.07, volume: 0.35 }),
  ordered: [note('A4', { glideTo: 'D5', length: 0.1, volume: 0.4 })],
  pickedUp: [
    note('F4', { glideTo: 'C5', length: 0.09, volume: 0.8 }),
    bell('D7', { length: 0.12, volume: 0.2 }),
  ],
  trayFull: run(note, ['D4', 'D4'], { length: 0.07, volume: 0.6 }),
  binned: [puff(900, { glideTo: 250, length: 0.2 }), note('F3', { at: 0.1, length: 0.14, volume: 0.8 })],
  wrongDish: run(note, ['A3', 'G3'], { gap: 0.11, length: 0.13, volume: 0.7 }),
  served: run(note, ['C5', 'F5'], { voice: 'pluck', length: 0.3 }),
  starEarned: run(bell, ['C6', 'F6', 'A6'], { at: 0.3, gap: 0.1, volume: 0.4 }),
  walkedOut: run(note, ['C4', 'A3', 'F3'], { voice: 'reed', gap: 0.15, length: 0.2, volume: 0.5 }),
  shiftEnded: run(bell, ['F5', 'A5', 'C6', 'F6'], { gap: 0.16, length: 1, volume: 0.6 }),
  bought: TILL,
  managerHired: TILL,
  managerWorked: [],
  changedMind: [],
  cookingStarted: [],
  cookingDone: [],
  notReady: [],
  glazed: [],
  catMoved: [],
  danceBegan: [],
  lightsChanged: [],
  cheered: [],
  chainEnded: [],
  gift: run(bell, ['F5', 'A5', 'C6', 'D6', 'F6', 'A6'], { gap: 0.06, volume: 0.4 }),
  /** Two coins in a saucer, just after the serving's own sound. */
  tip: run(bell, ['D7', 'F7'], { at: 0.3, gap: 0.06, length: 0.18, volume: 0.25 }),
} satisfies Record<CafeEvent['type'] | 'gift' | 'tip', Sound>;

const DELIGHTS: Sound[] = STREAK_SCALE.map((pitch) => [
  note('C5', { voice: 'pluck', length: 0.2, volume: 0.8 }),
  bell(pitch, { at: 0.07, volume: 0.7 }),
]);

export function soundOf(event: CafeEvent): Sound {
  if (event.type !== 'served' || !event.delighted) return SOUNDS[event.type];
  return event.gift ? SOUNDS.gift : (DELIGHTS[Math.min(event.streak, DELIGHTS.length) - 1] ?? SOUNDS.served);
}
