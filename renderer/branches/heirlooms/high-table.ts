import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import type { HallView } from '../../../shared/branches/heirlooms/view';
import { asDuration, asList, asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { drawSteward } from '../../art/branches/twists/great-hall';
import { announce } from '../../ui/announce';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { isFredRetired } from '../../ui/fred';
import { keyedList } from '../../ui/keyed-list';
import { showWhenSeen } from '../../ui/pictures';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { imageUrl } from '../../art/drawing';
import { act } from '../twists/act';
import { asChange } from '../twists/words';
import { createHeirloomCard, type Dealt } from './heirloom-card';
import './high-table.css';
import html from './high-table.html?raw';

/** The offer that is waiting. `consider` is told which card the player is on. */
export function mountHighTable(root: HTMLElement, consider: (place: number | null) => void) {
  const element = root.appendChild(stamp(html));
  const cards = part(element, '.high-table__cards');
  const [rest, pass] = [part(element, '.high-table__rest'), part(element, '.high-table__pass')];
  // By place, so that the keyboard stays on its card, and a second press waits for the first one's answer.
  const showCards = keyedList<Dealt>(
    cards,
    ({ place }) => place,
    (dealt) => createHeirloomCard(dealt, consider),
  );
  const roving = roveAmong(cards, '.heirloom-card');
  let levelShown: number | undefined;
  showWhenSeen(part(element, '.high-table__fred', HTMLImageElement), () =>
    imageUrl(drawSteward(isFredRetired())),
  );
  onPress(pass, () => act({ type: 'answerOffer', heirloom: null }));
  const leave = part(element, '.high-table__leave');
  onPress(leave, () => act({ type: 'leaveOffersToFred' }));
  const lines = [
    say(
      'He answers every offer that is waiting. He takes the biggest gain in each, and never holds out for better.',
    ),
  ];
  attachTip(leave, () => ({ title: say('Let Fred choose'), lines }), 'top');

  return (view: HallView): void => {
    const { offer, level, waiting, hooks, taken } = view;
    const hadFocus = element.contains(document.activeElement);
    showCards(offer.map((heirloom, place) => ({ heirloom, place })));
    roving.refresh();
    for (const offering of [cards, leave, pass]) setShown(offering, offer.length > 0);
    setShown(rest, offer.length === 0);
    setText(part(element, '.high-table__why'), say(whyNoOffer(view)));
    const count = asSentences(
      waiting > 0 &&
        msg('{waiting, plural, one {This is the last offer for now.} other {# offers are waiting.}}', {
          waiting,
        }),
      msg('{free, plural, =0 {No hook is free.} one {# hook is free.} other {# hooks are free.}}', {
        free: hooks - taken.length,
      }),
      waiting > 0 && msg('Figures are for {time} left alone.', { time: asDuration(view.seconds) }),
    );
    setText(part(element, '.high-table__count'), say(count));
    if (hadFocus && offer.length === 0) rest.focus();
    if (levelShown !== undefined && levelShown !== level && offer.length > 0)
      announce(say(describeOffer(view)));
    levelShown = level;
  };
}

function whyNoOffer({ taken, hooks, secondsToNextHook, level }: HallView): Phrase {
  if (taken.length >= hooks && secondsToNextHook !== null)
    return msg('Every hook is taken. I shall have another one up in {time}.', {
      time: asDuration(secondsToNextHook),
    });
  return taken.length >= hooks
    ? msg('Every hook is taken. When I retire, we can start a new collection.')
    : msg('The next offer comes with a level {level} oven. I shall dust until then.', { level });
}

function describeOffer({ offer }: HallView): Phrase {
  const each = offer.map(({ id, factor }) =>
    msg('{heirloom} at {change}', { heirloom: HEIRLOOMS[id].name, change: asChange(factor - 1) }),
  );
  return msg('On offer: {heirlooms}.', { heirlooms: asList(each, 'or') });
}
