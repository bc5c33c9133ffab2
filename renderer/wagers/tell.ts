import { describeGrant } from '../../shared/kitchen/words/grants';
import { WAGERS } from '../../shared/wagers/content/wagers';
import type { WagersEvent } from '../../shared/wagers/events';
import { playSound } from '../audio/audio';
import { bell, note, puff, run, type Sound } from '../audio/sound';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { medalUrl, propUrl } from './pictures';

/** A kitchen timer being wound, and going off. */
const WOUND: Sound = run(puff, [2600, 2900, 3200, 3500, 3800], { gap: 0.05, length: 0.025, volume: 0.4 });
const RINGS: Sound = run(bell, ['A6', 'A6', 'A6', 'A6', 'A6'], { gap: 0.06, volume: 0.22 });
const PAID: Sound = run(note, ['C5', 'F5', 'A5', 'C6'], {
  voice: 'pluck',
  gap: 0.1,
  length: 0.4,
  volume: 0.5,
});

/** Tells the player what has happened, in sound and in words. Deliveries are heard only in the shed. */
export function tell(event: WagersEvent): void {
  if (event.type === 'delivered') return;
  if (event.type === 'clockStarted') return playSound(WOUND);
  const { name, prize } = WAGERS[event.wager];
  playSound(event.type === 'won' ? RINGS : PAID);
  if (event.type === 'won') {
    const text = say('You have won {wager}, and Fred is waiting to pay up.', { wager: name });
    showToast({ text, picture: propUrl(event.wager), tone: 'good' });
  } else if (event.prize) {
    const text = say('Fred has paid up. {prize}', { prize: describeGrant(prize) });
    showToast({ text, picture: (event.medal ? medalUrl : propUrl)(event.wager), tone: 'good' });
  }
}
