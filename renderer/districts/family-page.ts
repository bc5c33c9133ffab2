import { DISTRICTS } from '../../shared/districts/content/families';
import { MOST_PERCENT, SMALLEST_DISTRICT } from '../../shared/districts/content/numbers';
import type { DistrictsView, DistrictView, FamilyView, Step } from '../../shared/districts/view';
import { districtName } from '../../shared/districts/words/names';
import { ITEMS } from '../../shared/kitchen/content/items';
import { asList, asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { FAMILIES } from '../../shared/town/content/building';
import { lotName } from '../../shared/town/words/lots';
import { drawSquare } from '../art/districts/plan';
import { mountFacts, type Fact } from '../town/parts/facts';
import { part, setAttribute, setShown, setText, stamp } from '../ui/dom';
import { keyedList } from '../ui/keyed-list';
import { cachedPictures, setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import './family-page.css';
import html from './family-page.html?raw';
import { createStepCard } from './step-card';

const squareUrl = cachedPictures(drawSquare);

/** What one family's districts give, and what would help them. */
export function mountFamilyPage(parent: HTMLElement): (view: DistrictsView) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.family-page__${name}`);
  const drawDistricts = mountFacts(find('districts'));
  const drawSteps = keyedList<{ step: Step; view: DistrictsView }>(
    find('steps'),
    ({ step }) => step.action.type,
    createStepCard,
  );
  setAttribute(find('meter'), 'max', `${MOST_PERCENT}`);

  return (view) => {
    const family = view.families.find((one) => one.family === view.chosen);
    if (!family) return;
    const { pointsToAPercent, line } = DISTRICTS[family.family];
    const own = view.districts.filter((one) => one.family === family.family);
    const hadFocus = root.contains(document.activeElement);
    setText(find('gives'), say(describeGift(family)));
    setAttribute(find('meter'), 'value', `${family.percent}`);
    setText(
      find('rate'),
      say('{points, plural, one {# point} other {# points}}. Every {each} add 1%, up to {most}%.', {
        points: family.points,
        each: pointsToAPercent,
        most: MOST_PERCENT,
      }),
    );
    drawSteps(view.steps.map((step) => ({ step, view })));
    // The last step has been taken, and its button has gone.
    if (hadFocus && !root.contains(document.activeElement)) parent.focus();
    setText(find('advice'), say(adviceFor(family, view)));
    setShown(find('list'), own.length > 0);
    drawDistricts(own.map(districtFact));
    setPicture(part(root, '.family-page__picture', HTMLImageElement), squareUrl(family.family));
    setText(find('line'), say('Fred says: “{line}”', { line }));
  };
}

function describeGift({ producers, percent }: FamilyView): Phrase {
  if (producers.length === 0) return msg('This Kitchen has none of its machines');
  const machines = asList(
    producers.map((id) => ITEMS[id].plural),
    'and',
  );
  return percent > 0
    ? msg('{machines} make {percent}% more', { machines, percent })
    : msg('{machines} could make more', { machines });
}

function adviceFor({ family: id, percent, working, share }: FamilyView, { nextLot }: DistrictsView): Phrase {
  const family = FAMILIES[id].name;
  if (percent >= MOST_PERCENT)
    return msg(
      'Nothing: they give all that they can. Any more of them may as well be mixed in for prestige.',
    );
  return asSentences(
    working < SMALLEST_DISTRICT &&
      msg('A district takes {smallest} working {family} buildings, and you have {working}.', {
        smallest: SMALLEST_DISTRICT,
        family,
        working,
      }),
    nextLot !== null &&
      msg('Another {family} building would fit best on {lot}.', { family, lot: lotName(nextLot) }),
    percent > 0 && msg('Squares score more as their workers learn.'),
    share === 0 && msg('You own none of its machines just now, so there is no hurry.'),
  );
}

function districtFact(district: DistrictView): Fact {
  const { members, squares, points } = district;
  return {
    label: say(
      '{district}: {buildings, plural, one {# building} other {# buildings}}, {squares, plural, one {# square} other {# squares}}',
      {
        district: districtName(district),
        buildings: members.length,
        squares,
      },
    ),
    value: say('{count, plural, one {# point} other {# points}}', { count: points }),
  };
}
