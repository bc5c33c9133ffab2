import { bestOf } from '../../shared/basics/lists';
import { answered } from '../e2e/support/answers';
import { makeMoves } from './screen';

/** The least that a card must multiply production by. The player is choosy while there are more offers than hooks. */
const WORTH_TAKING = { choosy: 1.12, otherwise: 1.02 };

/** Answers every offer of heirlooms, if the bell says that there are any. */
export async function visitHeirlooms(app) {
  const { page } = app;
  const errand = page
    .getByRole('region', { name: 'Ready for you' })
    .getByRole('button', { name: /heirloom/i });
  await app.button('Ready').click();
  await answered(page);
  if (await errand.isVisible()) {
    await errand.click();
    await page.locator('.heirloom-card').first().waitFor();
    await makeMoves(page, [['.heirloom-card', () => answerOffer(page)]]);
  }
  await page.keyboard.press('Escape');
}

async function answerOffer(page) {
  const { offer, waiting, hooks, taken } = await page.evaluate('drawn.opened.view');
  const best = bestOf(offer, ({ factor }) => factor);
  const enough = WORTH_TAKING[waiting > hooks - taken.length ? 'choosy' : 'otherwise'];
  await page.keyboard.press(best.factor >= enough ? String(offer.indexOf(best) + 1) : 'p');
}
