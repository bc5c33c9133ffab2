import { GOODS } from '../../shared/branches/content/goods';
import { HEIRLOOMS } from '../../shared/branches/content/heirlooms';
import type { BranchesEvent } from '../../shared/branches/events';
import { drawGood } from '../art/branches/twists/goods';
import { imageUrl } from '../art/drawing';
import { playSound } from '../audio/audio';
import { bell, note, puff, run, type Sound } from '../audio/sound';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';

const HORN: Sound = [
  ...['F3', 'C4'].map((pitch) => note(pitch, { voice: 'reed', length: 0.55, volume: 0.3 })),
  puff(700, { at: 0.3, glideTo: 1600, length: 0.5, volume: 0.18 }),
];
const SHIPS_BELL: Sound = [0, 0.16, 0.55, 0.71].map((at) => bell('E6', { at, volume: 0.26 }));
const FOOTSTEPS: Sound = [
  ...run(puff, [300, 360, 430, 520], { gap: 0.09, length: 0.05, volume: 0.4 }),
  ...run(note, ['C5', 'D5', 'F5', 'A5', 'C6'], { gap: 0.09, voice: 'pluck', volume: 0.4 }),
];
const WHISTLE: Sound = [
  ...['A5', 'C6'].flatMap((pitch) => [
    note(pitch, { length: 0.12, volume: 0.25 }),
    note(pitch, { at: 0.17, length: 0.36, volume: 0.25 }),
  ]),
  ...run(puff, [1100, 800, 1100, 800], { at: 0.5, gap: 0.12, length: 0.08, volume: 0.25 }),
];
const HUNG: Sound = [
  puff(2400, { length: 0.03, volume: 0.35 }),
  ...run(note, ['D5', 'A5', 'D6'], { at: 0.03, gap: 0.05, voice: 'pluck', volume: 0.4 }),
];
const WAVED_AWAY: Sound = [puff(1800, { glideTo: 500, length: 0.18, volume: 0.3 })];

/** Only a ship's return gets a note. The player does all the rest on a screen that shows it. */
export function tellOfTwist(event: BranchesEvent): void {
  if (event.type === 'shipSailed') tell(HORN, say('The ship has sailed.'));
  if (event.type === 'stairArranged') tell(FOOTSTEPS, say('The stair is arranged.'));
  if (event.type === 'routeSet') tell(WHISTLE, say('The route is set.'));
  if (event.type === 'offerPassed') tell(WAVED_AWAY, say('You passed on that offer.'));
  if (event.type === 'heirloomTaken')
    tell(HUNG, say('{heirloom} is on its hook.', { heirloom: HEIRLOOMS[event.heirloom].name }));
  if (event.type === 'offersLeftToFred')
    tell(
      event.taken > 0 ? HUNG : WAVED_AWAY,
      say('Fred has hung {count, plural, one {# heirloom} other {# heirlooms}}.', { count: event.taken }),
    );
  if (event.type !== 'shipHome') return;
  playSound(SHIPS_BELL);
  showToast({
    text: say('A ship is home with {crates, plural, one {# crate} other {# crates}} of {good}.', {
      crates: event.crates,
      good: GOODS[event.good].name,
    }),
    picture: imageUrl(drawGood(event.good)),
  });
}

function tell(sound: Sound, words: string): void {
  playSound(sound);
  announce(words);
}
