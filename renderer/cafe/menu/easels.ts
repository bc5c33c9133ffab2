import { CHARACTERS } from '../../../shared/cafe/content/characters';
import type { Scenery } from '../../../shared/game/scenery';
import type { ScreenRequest } from '../../../shared/game/system-screens';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { asList, msg, type Phrase } from '../../../shared/text/phrase';
import { WEEKDAYS } from '../../../shared/weeks/content/weekdays';
import { drawRegularsBoard, drawSpecialBoard } from '../../art/cafe/easels';
import { drawPlannerBoard } from '../../art/weeks/planner-board';
import { onPress, part, setShown, stamp } from '../../ui/dom';
import { cachedPictures, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import './easels.css';
import html from './easels.html?raw';

const specialUrl = cachedPictures(drawSpecialBoard);
const regularsUrl = cachedPictures(drawRegularsBoard);
const weeksUrl = cachedPictures(drawPlannerBoard);

/** The boards that lead to the regulars, to weeks and to the special. */
export function mountEasels(menu: HTMLElement, openScreen: (request: ScreenRequest) => void) {
  const easels = menu.appendChild(stamp(html));
  let latest: Scenery;

  function mountEasel(screen: 'regulars' | 'weeks' | 'special', describe: (scenery: Scenery) => Phrase) {
    const button = part(easels, `.easel--${screen}`);
    onPress(button, () => openScreen({ screen }));
    attachTip(button, () => ({ lines: [say(describe(latest))] }), 'top', { labelSuffices: true });
    return (picture: string | null) => {
      setShown(button, picture !== null);
      if (picture) setPicture(part(button, 'img', HTMLImageElement), picture);
    };
  }
  const showRegulars = mountEasel('regulars', describeRegulars);
  const showWeeks = mountEasel('weeks', describeWeeks);
  const showSpecial = mountEasel('special', describeSpecial);

  return (scenery: Scenery): void => {
    const { regulars, recipes, weeks } = (latest = scenery);
    showRegulars(regulars && regularsUrl(regulars.ready.length > 0));
    showWeeks(
      weeks && weeksUrl(weeks.week?.day ?? 0, weeks.week?.reviewWaiting ?? weeks.weeksFinished === 0),
    );
    showSpecial(recipes?.found ? specialUrl(recipes.special) : null);
  };
}

function describeRegulars({ regulars }: Scenery): Phrase {
  const names = regulars?.ready.map((who) => CHARACTERS[who].name) ?? [];
  return names.length > 0
    ? msg('There is a new chapter from {names}.', { names: asList(names, 'and') })
    : msg('Your customers, and their stories.');
}

function describeWeeks({ weeks }: Scenery): Phrase {
  if (!weeks?.week) return msg('Five shifts, with a twist of your choosing before each.');
  const { tier, day, reviewWaiting } = weeks.week;
  const next = WEEKDAYS[day];
  if (next) return msg('Your week at tier {tier} is waiting at {day}.', { tier, day: next });
  return reviewWaiting ? msg('The paper is out.') : msg('Marzipan has the rest of the week in hand.');
}

function describeSpecial({ recipes }: Scenery): Phrase {
  return recipes?.special
    ? msg('The special is {recipe}.', { recipe: RECIPES[recipes.special].name })
    : msg('Put one of your recipes on the counter.');
}
