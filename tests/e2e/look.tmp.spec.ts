import { meet } from '../../shared/game/introductions';
import { test } from './support/test';
test('lookshots', async ({ launch }) => {
  const app = await launch({ seed({career}) {
    meet(career,'recipes'); meet(career,'regulars'); career.hintsSeen.push('recipe-book');
    career.regulars.chaptersRead={constable:2};
  }});
  await app.resize(900,600); await app.goTo('Café'); await app.button('Regulars').click();
  await app.page.locator('.person').waitFor(); await app.page.waitForTimeout(500); await app.page.screenshot({path:'/tmp/regulars-scratch/i.png'});
});
