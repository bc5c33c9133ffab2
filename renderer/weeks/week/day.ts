import type { TwistId } from '../../../shared/cafe/content/twists';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { msg } from '../../../shared/text/phrase';
import type { WeeksView } from '../../../shared/weeks/view';
import type { DayView, FitView, WeekView } from '../../../shared/weeks/views/week';
import { onPress, part, setShown, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { sendCommand } from '../../ui/send-command';
import { whenChanged } from '../../ui/when-changed';
import { act } from '../act';
import { faceUrl, managerUrl } from '../parts/pictures';
import { createReckoning } from '../parts/reckoning';
import { createTierRule, createTwistRule } from '../parts/rules';
import { writerFor } from '../parts/writing';
import './day.css';
import html from './day.html?raw';
import { describeManagersShift, describeOwnShift, labelOfPlay } from './words';

export interface Exits {
  /** Closes the screen, and leaves the player in the Café. */
  toFloor: () => void;
  toSpecial: () => void;
}

/** A day that needs no twist chosen: its rules, and who is to work it. */
export function mountDay(root: HTMLElement, { toFloor, toSpecial }: Exits, onBooked: () => void) {
  const block = root.appendChild(stamp(html));
  const relaxed = part(block, '[name="relaxed"]', HTMLInputElement);
  const write = writerFor(block);
  let latest: DayView;

  const showRules = whenChanged(([tier, twists]: [number, TwistId[]]) =>
    part(block, '.rules').replaceChildren(...twists.toReversed().map(createTwistRule), createTierRule(tier)),
  );
  const showSums = whenChanged((fit: FitView | null) => {
    setShown(part(block, '.day__sums'), fit !== null);
    part(block, '.day__sums').replaceChildren(...(fit ? createReckoning(fit) : []));
  });

  part(block, '.day__face', HTMLImageElement).src = managerUrl();
  onPress(part(block, '.day__play'), () => {
    // A shift that began under this screen would pause at once.
    toFloor();
    if (latest.state !== 'underWay') act({ type: 'playDay', day: latest.day });
  });
  onPress(part(block, '.day__book'), () => {
    act({ type: 'bookManager', day: latest.day });
    onBooked();
  });
  onPress(part(block, '.day__special'), toSpecial);
  relaxed.addEventListener('change', () =>
    sendCommand({ place: 'cafe', action: { type: 'setRelaxed', relaxed: relaxed.checked } }),
  );

  function showManager(day: DayView, hasManager: boolean): void {
    const { state, booked, manager } = day;
    const canBook = manager !== null && (!booked || manager.stars > booked.stars);
    setShown(part(block, '.day__manager'), hasManager ? Boolean(manager ?? booked) : state === 'ready');
    write(
      '.day__earnings',
      hasManager
        ? describeManagersShift(day)
        : msg('Hire Marzipan at the Café’s menu, and she can work these shifts for you.'),
    );
    write(
      '.day__book',
      canBook &&
        (booked
          ? msg('Book her afresh, for {stars, plural, one {# star} other {# stars}}', {
              stars: manager.stars,
            })
          : msg('Hand it to Marzipan')),
    );
    showSums(manager);
  }

  return (view: WeeksView, { tier }: WeekView, day: DayView | undefined): void => {
    setShown(block, day !== undefined);
    if (!day) return;
    const { state, canPlay, twists } = (latest = day);
    const { special, shiftUnderWay } = view;
    showRules([tier, twists]);
    setPicture(part(block, '.day__banner', HTMLImageElement), faceUrl(day.twist ?? day.event));
    write('.day__words', describeOwnShift(day, shiftUnderWay && (state === 'ready' || state === 'booked')));
    write('.day__play', (canPlay || state === 'underWay') && labelOfPlay(day));
    write(
      '.day__special',
      special ? msg('Special: {recipe}', { recipe: RECIPES[special].name }) : msg('Choose a special'),
    );
    setShown(part(block, '.day__settings'), canPlay);
    // An unchanged view leaves the box alone, or one that crossed with a click would untick it.
    if (relaxed.defaultChecked !== view.relaxed) relaxed.checked = relaxed.defaultChecked = view.relaxed;
    showManager(day, view.hasManager);
  };
}
