import { describeGrant } from '../../shared/kitchen/words/grants';
import { asDuration, asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { WAGER_IDS, WAGERS, type WagerId } from '../../shared/wagers/content/wagers';
import type { SlipView, WagersView } from '../../shared/wagers/view';
import { describeGoal, describeTerms } from '../../shared/wagers/words/terms';
import { confirm } from '../ui/confirm';
import { create, onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../ui/dom';
import { fredUrl } from '../ui/fred';
import { createPicture, setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { mountTabs } from '../ui/tabs';
import { act } from './act';
import { medalUrl } from './pictures';
import { createSlip } from './slip';
import { asShedTime } from './times';
import './wall.css';
import html from './wall.html?raw';

/** The twelve slips pinned to the shed's wall, under the shelf of medals, and the terms of the chosen one. */
export function mountWall(root: HTMLElement, goToShed: () => void) {
  const element = root.appendChild(stamp(html));
  const find = (name: string) => part(element, `.wager-wall__${name}`);
  const slips = WAGER_IDS.map(createSlip);
  const medals = WAGER_IDS.map((id) => ({ id, image: createPicture('wager-wall__medal artwork') }));
  for (const { image } of medals) find('shelf').appendChild(create('span', 'wager-wall__peg')).append(image);
  find('slips').append(...slips.map((slip) => slip.element));
  part(element, '.wager-wall__fred', HTMLImageElement).src = fredUrl('happy');
  let latest: WagersView | undefined;
  let chosen: WagerId | undefined;
  const showTab = mountTabs(find('slips'), (name) => {
    chosen = WAGER_IDS.find((id) => id === name);
    if (latest) update(latest);
  });
  onPress(find('take'), () => {
    if (chosen && chosen !== latest?.shed?.wager) act({ type: 'takeOn', wager: chosen });
    goToShed();
  });

  onPress(find('leave'), () => void leave());

  async function leave(): Promise<void> {
    const question = say('The shed is emptied and the clock goes back to nothing. Your list is kept.');
    if (!(await confirm(say('Leave this wager?'), question, say('Leave it')))) return;
    act({ type: 'leave' });
    find('take').focus();
  }

  function update(view: WagersView): void {
    latest = view;
    chosen ??=
      view.shed?.wager ?? view.slips.find(({ open, best }) => open && best === null)?.id ?? WAGER_IDS[0];
    showTab(chosen);
    setAttribute(find('page'), 'aria-labelledby', `wager-${chosen}`);
    for (const slip of slips) slip.update(view);
    const won = view.slips.filter(({ medal }) => medal).map(({ id }) => id);
    for (const { id, image } of medals) {
      setShown(image, won.includes(id));
      if (won.includes(id)) setPicture(image, medalUrl(id));
    }
    const shelf = say('The shelf holds {count, plural, one {# medal} other {# medals}}.', {
      count: won.length,
    });
    setAttribute(find('shelf'), 'aria-label', shelf);
    const slip = view.slips.find(({ id }) => id === chosen);
    if (slip) showTerms(slip, view);
  }

  function showTerms(slip: SlipView, { shed }: WagersView): void {
    const wager = WAGERS[slip.id];
    const isUnderWay = shed?.wager === slip.id;
    setText(find('name'), say(wager.name));
    setText(find('words'), say(slip.best === null ? wager.bet : wager.concession));
    setText(find('goal'), say(describeGoal(wager)));
    setText(find('catch'), say(describeTerms(wager)));
    setText(find('prize'), say(describePrize(slip)));
    setText(find('par'), say(describePar(slip)));
    setText(find('note'), isUnderWay ? '' : say(noteOn(slip, shed)));
    setText(find('take'), isUnderWay ? say('Back to the shed') : say('Take the bet'));
    setShown(find('leave'), isUnderWay && shed.phase !== 'won');
    setEnabled(find('take'), isUnderWay || (slip.open && shed?.phase !== 'won'));
  }

  return { element, update, focus: () => part(element, '[aria-selected="true"]').focus() };
}

function describePrize({ id, best }: SlipView): Phrase {
  return asSentences(
    describeGrant(WAGERS[id].prize),
    id === WAGER_IDS[0] && msg('Fred throws in his mint, for the recipe book.'),
    best !== null && msg('You have won this.'),
  );
}

function describePar({ id, best }: SlipView): Phrase {
  return asSentences(
    msg('Par is {par}.', { par: asShedTime(WAGERS[id].par / 1000) }),
    best !== null && msg('Your best is {best}.', { best: asShedTime(best) }),
  );
}

function noteOn({ open, opensIn }: SlipView, shed: WagersView['shed']): Phrase {
  if (!open && opensIn > 0)
    return msg('Fred will be ready for this one in {time}.', {
      time: asDuration(Math.ceil(opensIn / 3600) * 3600),
    });
  if (!open) return msg('Win {wager} first.', { wager: WAGERS[WAGER_IDS[0]].name });
  if (shed?.phase === 'won') return msg('You have won. Let Fred pay up first.');
  if (shed)
    return msg('This gives up {wager} for now. Its list is kept.', { wager: WAGERS[shed.wager].name });
  return msg('It costs nothing, and your real Kitchen keeps running.');
}
