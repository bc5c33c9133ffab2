import type { CafeAction } from '../../shared/cafe/actions';
import type { CafeEvent } from '../../shared/cafe/events';
import { planOf } from '../../shared/cafe/counter';
import type { CafeView } from '../../shared/cafe/view';
import { onPress, part, setShown, stamp } from '../ui/dom';
import type { Shell, Screen } from '../ui/screen';
import { mountBackdrop } from './floor/backdrop';
import { mountCafeMenu } from './menu/cafe-menu';
import './cafe.css';
import html from './cafe.html?raw';
import { mountControls } from './input/controls';
import { mountFloor } from './floor/floor';
import { mountGamepadMenus } from './input/gamepad-menus';
import { mountOpenSign } from './shift/open-sign';
import { mountHowToPlay } from './menu/how-to-play';
import { mountOptions } from './menu/options';
import { mountPause } from './shift/pause';
import { mountReceipt } from './shift/receipt';
import { mountReminder } from './shift/reminder';
import { mountScoreBoard } from './shift/score-board';
import { mountRemarks, tell } from './tell';
import { mountWallClock } from './shift/wall-clock';

export function mountCafe(root: HTMLElement, shell: Shell<CafeAction>): Screen<CafeView, CafeEvent> {
  const cafe = root.appendChild(stamp(html));
  const stage = part(cafe, '.cafe__stage');
  const canvas = part(cafe, '.cafe__floor', HTMLCanvasElement);
  const pauseButton = part(cafe, '.cafe__pause');

  let latest: CafeView | undefined;
  const controls = mountControls(canvas, shell, drawFloor);
  const floor = mountFloor(canvas, controls.click);
  const howToPlay = mountHowToPlay();
  const options = mountOptions(shell.send, howToPlay.open);
  const dialogs = { openOptions: options.open, openHowToPlay: howToPlay.open };
  const pollGamepad = mountGamepadMenus(cafe);
  const blocks: Screen<CafeView, CafeEvent>['update'][] = [
    mountBackdrop(part(cafe, '.cafe__room', HTMLImageElement)),
    mountScoreBoard(stage),
    mountWallClock(stage),
    mountReminder(stage),
    mountOpenSign(stage),
    mountCafeMenu(cafe, shell, dialogs),
    mountPause(cafe, shell.send, dialogs),
    mountReceipt(cafe, shell),
    mountRemarks(),
    options.update,
    howToPlay.update,
  ];

  function drawFloor(): void {
    if (latest) floor.update({ ...latest, shift: controls.follow(planOf(latest), latest.shift) });
  }

  onPress(pauseButton, controls.pause);
  // A click that just misses the floor should not take its focus, and so pause the shift.
  cafe.addEventListener('mousedown', (event) => {
    if (!pauseButton.hidden) event.preventDefault();
  });

  return {
    update(view, scenery) {
      const running = view.shift?.paused === false;
      latest = view;
      drawFloor();
      for (const update of blocks) update(view, scenery);
      setShown(pauseButton, running);
      pollGamepad(!running);
    },
    react(event) {
      floor.react(event);
      if (latest) tell(event, latest);
    },
    leave() {
      controls.pause();
      pollGamepad(false);
    },
  };
}
