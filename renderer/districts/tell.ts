import type { DistrictNews, DistrictsEvent } from '../../shared/districts/events';
import { districtName } from '../../shared/districts/words/names';
import { FAMILIES } from '../../shared/town/content/building';
import { ICONS } from '../art/icons';
import { playSound } from '../audio/audio';
import { bell, note, puff, run, type Sound } from '../audio/sound';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { swatchUrl } from './pictures';

/** Three paving stones tapped home, and a small brass band. */
const FORMED: Sound = [
  ...[0.3, 0.4, 0.5].map((at) => puff(1500, { at, length: 0.04, volume: 0.45 })),
  ...run(note, ['C4', 'F4', 'A4'], { voice: 'reed', at: 0.62, gap: 0.1, length: 0.14, volume: 0.45 }),
  bell('F5', { at: 0.92, volume: 0.55 }),
];
const LOST: Sound = run(note, ['A4', 'F4', 'D4'], {
  voice: 'reed',
  at: 0.3,
  gap: 0.13,
  length: 0.16,
  volume: 0.35,
});

/** Tells the player what has happened, in sound and in words. */
export function tell(event: DistrictsEvent): void {
  if (event.type !== 'kitchenSlowed') return tellOfDistrict(event);
  showToast({
    text: say('The new seats slow the Kitchen by {percent}%. Undo puts everyone back.', {
      percent: event.percent,
    }),
    picture: ICONS.donut,
    tone: 'bad',
    seconds: 8,
  });
}

function tellOfDistrict(event: DistrictNews): void {
  const isFormed = event.type === 'districtFormed';
  const values = { district: districtName(event), family: FAMILIES[event.family].name };
  playSound(isFormed ? FORMED : LOST);
  showToast({
    text: isFormed
      ? say('{district} is paved and open: a new {family} district.', values)
      : say('{district} has broken up. Too few of its buildings are working side by side.', values),
    picture: swatchUrl(event.family),
    tone: isFormed ? 'good' : 'bad',
  });
}
