import { CHARACTERS } from '../../../shared/cafe/content/characters';
import { describeBenefit } from '../../../shared/game/words/benefits';
import { FAVOURS } from '../../../shared/regulars/content/favours';
import { WISHES, type Wish } from '../../../shared/regulars/content/wishes';
import type { HomeOption } from '../../../shared/regulars/homes/previews';
import type { Resident } from '../../../shared/regulars/homes/residents';
import { describeWish } from '../../../shared/regulars/words/wishes';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import type { TownView } from '../../../shared/town/view';
import { lotName } from '../../../shared/town/words/lots';
import { onPress, part, setEnabled, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { mountFacts, type Fact } from '../parts/facts';
import { faceUrl } from '../../regulars/faces';
import html from './housing.html?raw';

/** One regular's wishes, held against the home being looked at. */
export function createHousing(controls: Controls) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.housing__${name}`);
  const drawWishes = mountFacts(find('wishes'));
  let lookAtNext = () => {};
  let moveIn = () => {};

  onPress(part(element, '.button--close'), controls.cancel);
  onPress(find('move-in'), () => moveIn());
  onPress(find('next'), () => {
    lookAtNext();
    find('next').focus();
  });

  function update({ view, mode, homes, regulars }: Situation): void {
    if (mode.doing !== 'housing') return;
    const { who } = mode;
    const resident = regulars?.residents.find((one) => one.who === who);
    const options = homes ?? [];
    const chosen = options.find(({ id }) => id === mode.home);
    const next = options[(options.findIndex((option) => option === chosen) + 1) % options.length];
    const theirs = view.buildings.find(({ id }) => id === resident?.home);
    lookAtNext = () => next && controls.enter({ ...mode, home: next.id });
    moveIn = () =>
      chosen && sendCommand({ place: 'regulars', action: { type: 'moveIn', who, building: chosen.id } });

    setPicture(part(element, '.housing__face', HTMLImageElement), faceUrl(who));
    setText(find('name'), say(CHARACTERS[who].name));
    setText(
      find('where'),
      theirs ? say('Lives in the {building} on {lot}', whereIs(theirs)) : say('Looking for a home'),
    );
    setText(
      find('heading'),
      chosen ? say('Wishes, for the {building} on {lot}', whereIs(chosen)) : say('Wishes'),
    );
    drawWishes(WISHES[who].map((wish, index) => wishFact(wish, chosen?.wishesMet[index])));
    setText(find('prompt'), homes && resident ? say(promptFor(resident, homes, chosen, view)) : '');

    const { name, ...effects } = FAVOURS[who];
    const isAtWork = regulars?.favours.includes(who);
    setText(
      find('favour-name'),
      isAtWork ? say('Favour at work: {name}', { name }) : say('Favour to come: {name}', { name }),
    );
    setText(find('favour'), say(describeBenefit(effects)));
    setEnabled(find('next'), next !== undefined && next !== chosen);
    setEnabled(find('move-in'), chosen !== undefined && chosen.id !== resident?.home);
  }

  return { element, update };
}

function whereIs(home: Pick<HomeOption, 'type' | 'x' | 'y'>) {
  return { building: BUILDINGS[home.type].name, lot: lotName(home) };
}

function wishFact(wish: Wish, isMet: boolean | undefined): Fact {
  const label = say(describeWish(wish));
  if (isMet === undefined) return { label };
  const value = say(isMet ? msgFor('a wish', 'Met') : msgFor('a wish', 'Unmet'));
  return { label, value, tone: isMet ? 'good' : 'bad' };
}

function promptFor(
  resident: Resident,
  homes: HomeOption[],
  chosen: HomeOption | undefined,
  view: TownView,
): Phrase {
  const awaited = firstAwaited(WISHES[resident.who], view);
  if (awaited) return msg('The Town can build a {building} from level {level}. There is no hurry.', awaited);
  if (homes.length === 0) return msg('No home is free. Build a House, an Apartment or a Hotel.');
  if (!chosen) return msg('Click one of the marked homes, or press Next home.');
  const suits = chosen.wishesMet.every(Boolean);
  if (chosen.id === resident.home)
    return suits
      ? msg('Happily at home.')
      : msg('Move this home or its neighbours. Each preview shows what it does to the wishes.');
  return suits
    ? msg('This one would do nicely. Moving in is free.')
    : msg('They can move in now, and you can change the neighbours afterwards.');
}

/** The soonest of the buildings wished for, if the Town's level allows none of them yet. */
function firstAwaited(wishes: Wish[], { level }: TownView) {
  const [soonest] = wishes
    .flatMap((wish) => (wish.kind === 'near' ? wish.types : []))
    .map((type) => BUILDINGS[type])
    .toSorted((one, other) => one.level - other.level);
  return soonest && soonest.level > level ? { building: soonest.name, level: soonest.level } : null;
}
