import { type Game, newGame } from '../../shared/game/state';
import { fullCafe } from '../unit/cafe/test-cafe';
import { backAndForth, duringShift, runLaps } from './cafe-shift';
import { measureBusiestWeek } from './cafe-week';
import { lateGame } from './late-game';
import { percentile, type Reading } from './reading';

const PRESSES = 30;

export async function measureCafe(): Promise<Reading[]> {
  // A late game is slower to advance and to save, and both happen during a shift.
  return [
    ...(await measureShift(newGame(Date.now(), 1))),
    ...(await measureShift(lateGame())),
    ...(await measureBusiestWeek(lateGame())),
  ];
}

/** A furnished café with six orders showing, and the player running up and down with a full tray. */
function measureShift(game: Game): Promise<Reading[]> {
  return duringShift(game, fullCafe(), async ({ page }) => {
    const framesPerSecond = await runLaps(page);
    const delay = percentile(await tapKeys(page), 0.95);
    return [
      { name: 'Café: frames painted a second', value: framesPerSecond, unit: 'fps', atLeast: 55 },
      { name: 'Café: key press to movement, p95', value: delay, unit: 'frames', atMost: 2 },
    ];
  });
}

async function tapKeys(page): Promise<number[]> {
  await page.waitForTimeout(200);
  await page.evaluate('probe.delays = []');
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(backAndForth(press), { delay: 50 });
    await page.waitForTimeout(100);
  }
  const delays = await page.evaluate('probe.delays');
  if (delays.length < PRESSES)
    throw new Error(`Only ${delays.length} of ${PRESSES} presses moved the player`);
  return delays;
}
