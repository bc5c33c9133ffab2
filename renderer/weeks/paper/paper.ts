import { TWISTS } from '../../../shared/cafe/content/twists';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { MOST_STARS_A_WEEK, STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import { weekdayName } from '../../../shared/weeks/content/weekdays';
import type { WeeksView } from '../../../shared/weeks/view';
import type { ReviewView } from '../../../shared/weeks/views/review';
import { imageUrl } from '../../art/drawing';
import { drawPressPhoto } from '../../art/weeks/press';
import { mountStars } from '../../cafe/parts/stars';
import { create, onPress, part, setAttribute, setShown, stamp } from '../../ui/dom';
import { isFredRetired } from '../../ui/fred';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { reputationUrl, tierUrl, tokenUrl } from '../parts/pictures';
import { nameOfTier } from '../parts/rules';
import { writerFor } from '../parts/writing';
import { mountAdvert } from './advert';
import './paper.css';
import html from './paper.html?raw';

type Issue = WeeksView['issues'][number] & { isOpen: boolean };

/** Friday's review as a front page, with what came of it and the back issues beside it. */
export function mountPaper(page: HTMLElement, read: (issue: number) => void, turnTo: (tab: string) => void) {
  const paper = page.appendChild(stamp(html));
  const shelf = part(paper, '.paper__issues');
  const showReview = whenChanged((review: ReviewView) => print(paper, review));
  const showIssues = keyedList<Issue>(shelf, ({ issue }) => issue, createIssue);
  const showAdvert = mountAdvert(part(paper, '.paper__advert'));
  onPress(part(paper, '.paper__onward'), () => turnTo('week'));
  onPress(part(paper, '.paper__advert'), () => turnTo('improvements'));

  function createIssue({ issue, stars }: Issue) {
    const label = say('No. {issue}', { issue });
    const element = Object.assign(create('button', 'button button--small', label), { type: 'button' });
    element.ariaLabel = say('No. {issue}: {stars, plural, one {# star} other {# stars}}', { issue, stars });
    onPress(element, () => read(issue));
    return { element, update: ({ isOpen }: Issue) => setAttribute(element, 'aria-pressed', isOpen) };
  }

  return ({ review, issues, week, improvements }: WeeksView): void => {
    if (!review) return;
    showReview(review);
    showAdvert(improvements);
    showIssues(issues.map((each) => ({ ...each, isOpen: each.issue === review.issue })));
    setShown(shelf, issues.length > 1);
    writerFor(paper)('.paper__onward', week ? msg('Back to the week') : msg('Plan next week'));
  };
}

function print(paper: HTMLElement, review: ReviewView): void {
  const { issue, tier, stars, tierOpened, days, paragraphs } = review;
  const write = writerFor(paper);
  write('.paper__issue', msg('No. {issue}', { issue }));
  write('.paper__name', review.masthead);
  write('.paper__tier', nameOfTier(tier));
  write('.paper__headline', review.headline);
  write('.paper__byline', review.byline);
  write('.paper__elsewhere', review.elsewhere);
  write('.paper__total', msg('{stars} of {most} stars', { stars, most: MOST_STARS_A_WEEK }));
  write('.paper__gains', describeGains(review));
  part(paper, '.paper__paragraphs').replaceChildren(
    ...paragraphs.map((words) => create('p', '', say(words))),
  );
  part(paper, '.paper__days').replaceChildren(...days.map(createDay));
  part(paper, '.paper__photo', HTMLImageElement).src = photoOf(review);
  part(paper, '.paper__prize', HTMLImageElement).src = tierOpened ? tierUrl(tierOpened) : reputationUrl();
}

/** The photographer came on the best day. */
function photoOf({ tier, stars, days }: ReviewView): string {
  const { twist, result } = days.reduce((best, day) => (day.result.stars > best.result.stars ? day : best));
  const mood = stars >= STARS_TO_OPEN_TIER ? 'happy' : 'tired';
  return imageUrl(drawPressPhoto(tier, twist, { mood, isRetired: isFredRetired() }, result.by === 'manager'));
}

function createDay({ twist, result }: ReviewView['days'][number], day: number): HTMLElement {
  const row = create('li', 'paper__day');
  const stars = create('span', 'stars--plate');
  mountStars(stars)(result.stars);
  row.append(
    createPicture('paper__token', tokenUrl(twist)),
    create('strong', '', say(weekdayName(day))),
    stars,
    create('span', 'paper__twist', say(TWISTS[twist].name)),
  );
  return row;
}

function describeGains({ reputationGained, tierOpened, previousBest }: ReviewView): Phrase {
  return asSentences(
    reputationGained > 0
      ? msg('Your reputation grew by {reputationGained}.', { reputationGained })
      : msg('Your best at this tier stayed at {previousBest}.', { previousBest }),
    tierOpened !== null && msg('That opened {tier}.', { tier: nameOfTier(tierOpened) }),
  );
}
