import type { CafeEvent } from '../../shared/cafe/events';
import type { Role } from '../../shared/cafe/house-rules';
import { bell, note, puff, run, type Sound } from '../audio/sound';

/** A streak of delighted customers climbs this scale. */
const STREAK_SCALE = ['F5', 'G5', 'A5', 'C6', 'D6', 'F6'];
/** A chain climbs this one, a note to each link, and then rings the changes on its top three. */
const CHAIN_SCALE = ['F4', 'G4', 'A4', 'C5', 'D5', 'F5', 'G5', 'A5', 'C6', 'D6', 'F6', 'G6', 'A6'];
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
  changedMind: run(note, ['D5', 'A4', 'D5'], { gap: 0.09, length: 0.1, volume: 0.5 }),
  cookingStarted: [
    note('C4', { length: 0.05, volume: 0.6 }),
    puff(1800, { at: 0.05, glideTo: 4200, length: 0.45, volume: 0.3 }),
  ],
  cookingDone: run(bell, ['G6', 'G6'], { gap: 0.13, length: 0.5, volume: 0.4 }),
  notReady: run(note, ['G4', 'G4', 'G4'], { gap: 0.09, length: 0.04, volume: 0.45 }),
  glazed: [
    note('C4', { glideTo: 'A4', length: 0.16, volume: 0.7 }),
    bell('A6', { at: 0.14, length: 0.25, volume: 0.3 }),
  ],
  catMoved: [
    note('F5', { voice: 'reed', glideTo: 'A5', length: 0.1, volume: 0.2 }),
    note('A5', { voice: 'reed', at: 0.1, glideTo: 'D5', length: 0.26, volume: 0.2 }),
  ],
  danceBegan: run(note, ['F4', 'A4', 'C5', 'D5', 'C5', 'A4'], { voice: 'pluck', gap: 0.14, volume: 0.7 }),
  lightsChanged: [puff(1500, { length: 0.04, volume: 0.6 })],
  cheered: run(bell, ['C6', 'D6', 'F6', 'G6', 'A6'], { at: 0.25, gap: 0.04, length: 0.3, volume: 0.22 }),
  /** Paper tearing, and the links falling. */
  chainEnded: [
    puff(3600, { glideTo: 900, length: 0.16, volume: 0.4 }),
    ...run(note, ['F5', 'C5', 'A4', 'F4'], { voice: 'pluck', at: 0.1, gap: 0.06, length: 0.14, volume: 0.4 }),
  ],
  thrown: [puff(700, { glideTo: 2800, length: 0.22, volume: 0.35 })],
  gift: run(bell, ['F5', 'A5', 'C6', 'D6', 'F6', 'A6'], { gap: 0.06, volume: 0.4 }),
  /** Two coins in a saucer, just after the serving's own sound. */
  tip: run(bell, ['D7', 'F7'], { at: 0.3, gap: 0.06, length: 0.18, volume: 0.25 }),
} satisfies Record<CafeEvent['type'] | 'gift' | 'tip' | 'thrown', Sound>;

const DELIGHTS: Sound[] = STREAK_SCALE.map((pitch) => [
  note('C5', { voice: 'pluck', length: 0.2, volume: 0.8 }),
  bell(pitch, { at: 0.07, volume: 0.7 }),
]);

export const LINKS: Sound[] = CHAIN_SCALE.map((pitch) =>
  run(note, [pitch, pitch], { voice: 'pluck', at: 0.18, gap: 0.07, length: 0.16, volume: 0.45 }),
);

const ENTRANCES: Record<Role, Sound> = {
  critic: run(note, ['D3', 'F3', 'G#3'], { voice: 'reed', at: 0.2, gap: 0.2, length: 0.22, volume: 0.4 }),
  birthday: [note('F4', { voice: 'reed', at: 0.15, glideTo: 'C5', length: 0.28, volume: 0.25 })],
  pupil: run(note, ['A5', 'F5', 'A5'], { at: 0.15, gap: 0.06, length: 0.06, volume: 0.25 }),
};

/** All that is heard of an event, in any shift. */
export function soundsOf(event: CafeEvent): Sound[] {
  const sounds = [mainSoundOf(event)];
  if (event.type === 'doorBell' && event.role) sounds.push(ENTRANCES[event.role]);
  if (event.type !== 'served') return sounds;
  if (event.linked) sounds.push(soundOfLink(event.chain));
  if (event.thrownBy) sounds.push(SOUNDS.thrown);
  if (event.verdict?.tip) sounds.push(SOUNDS.tip);
  return sounds;
}

function soundOfLink(chain: number): Sound {
  return (chain <= LINKS.length ? LINKS[chain - 1] : LINKS.at(((chain - LINKS.length - 1) % 3) - 3)) ?? [];
}

function mainSoundOf(event: CafeEvent): Sound {
  if (event.type !== 'served' || !event.delighted) return SOUNDS[event.type];
  return event.gift ? SOUNDS.gift : (DELIGHTS[Math.min(event.streak, DELIGHTS.length) - 1] ?? SOUNDS.served);
}
