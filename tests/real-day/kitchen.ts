import { DAY, SECOND } from '../../shared/basics/time';
import { betterHalf } from '../balance/half-player';
import { answered } from '../e2e/support/answers';
import { click, makeMoves, type Move } from './screen';

/** D makes a donut. */
const A_SECOND_OF_CLICKS = 'ddd';
const SECONDS_BETWEEN_LOOKS = 10;

const BEST_BUY =
  '.for-sale:not(.for-sale--dear, [aria-disabled=true]) > :is(.offer__best, .upgrade__best, .fork-tile__best):not([hidden])';

/** Clicks for `seconds` of the game's time, and every so often does all that the Kitchen advises. */
export async function visitKitchen(app, seconds: number) {
  for (let second = 0; second < seconds; second++) {
    if (second % SECONDS_BETWEEN_LOOKS === 0) await makeMoves(app.page, moves(app.page, seconds - second));
    await app.page.keyboard.type(A_SECOND_OF_CLICKS);
    await app.moveClock(SECOND);
  }
}

/** The most pressing first, so whatever a dialog offers comes before what lies behind it. */
function moves(page, secondsLeft: number): Move[] {
  const press = (key) => () => page.keyboard.press(key);

  async function chooseHalf(splitDonut) {
    await splitDonut.click();
    await answered(page);
    const view = await page.evaluate('drawn.opened.view');
    const half = betterHalf(view, { clicksFor: secondsLeft * SECOND, retiresIn: DAY });
    await page.getByRole('button', { name: 'Take this half' }).nth(view.halves.indexOf(half)).click();
  }

  return [
    ['.retirement__yes', click],
    ['.perk__buy[aria-disabled=false]', click],
    ['.fork-card:has(.fork-card__best:not([hidden])) .fork-card__buy', click],
    ['dialog:modal', press('Escape')],
    ['.welcome__close', click],
    ['.split-donut__button', chooseHalf],
    ['.office__retire.button--gold', click],
    ['.office__perks.button--gold', click],
    [BEST_BUY, press('b')],
    ['.golden__donut', press('g')],
  ];
}
