import type { PlaceName, RuleSet } from '../../shared/game/content/places';
import type { GameView } from '../../shared/game/view';
import { msg, type Phrase } from '../../shared/text/phrase';
import { confirm } from '../ui/confirm';
import { onPress, part, setShown } from '../ui/dom';
import { fredUrl } from '../ui/fred';
import { showWhenSeen } from '../ui/pictures';
import { request } from '../ui/request';
import { say } from '../ui/say';
import { onShortcut } from '../ui/shortcuts';
import { bookmarkedPlace } from './bookmark';
import './drop-down.css';
import './masthead.css';
import { sendCommand } from '../ui/send-command';

const RESET_WARNINGS: Record<RuleSet, Phrase> = {
  career: msg(
    'This clears your whole Career: the Kitchen with its sprinkles and achievements, the Café, your coins and the Town. Classic and your settings stay. A backup is made first.',
  ),
  classic: msg(
    'This clears your Classic donuts, Auto Clickers and Multipliers. Your Career and your settings stay. A backup is made first.',
  ),
};

export function mountMasthead(root: HTMLElement): (view: GameView) => void {
  let playing: RuleSet = 'career';
  let place: PlaceName = 'kitchen';
  let wasInSettings = bookmarkedPlace() !== undefined;
  const entry = (name: string) => part(root, `[data-opens="${name}"]`);

  showWhenSeen(part(root, '.drop-down__picture--fred', HTMLImageElement), () => fredUrl('happy'));

  // Each dialog is loaded when it is first opened.
  const achievements = entry('achievements');
  onPress(achievements, () => void import('./achievements').then((dialog) => dialog.openAchievements()));
  onPress(entry('developer'), () => void import('./developer').then((dialog) => dialog.openDeveloper()));
  onPress(
    entry('settings'),
    () => void import('./settings').then((dialog) => dialog.openSettings(playing, place)),
  );
  onPress(entry('keys'), () => void import('./keys').then((dialog) => dialog.openKeys()));
  onPress(entry('counter-top'), () => void request('showCounterTop', true));
  onPress(part(root, '.masthead__entry--reset'), () => void askToReset(playing));
  onPress(part(root, '.masthead__entry--exit'), () => void request('exit', null));

  onShortcut('?', root, () => entry('keys').click());

  return ({ totals, screen }) => {
    playing = totals.career ? 'career' : 'classic';
    place = screen.place;
    setShown(achievements, playing === 'career');
    if (wasInSettings) {
      entry('settings').focus();
      entry('settings').click();
    }
    wasInSettings = false;
  };
}

async function askToReset(playing: RuleSet): Promise<void> {
  if (await confirm(say('Start again?'), say(RESET_WARNINGS[playing]), say('Yes, reset'))) {
    sendCommand({ place: 'game', action: { type: 'reset' } });
  }
}
