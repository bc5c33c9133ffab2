/**
 * Plays a casual day from a save by mouse and keyboard in the real game, then has the simulated casual
 * player play the same day, and fails if their totals disagree.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Amount } from '../../shared/basics/amount';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import { closingStep } from '../../shared/cafe/clock';
import { STEPS_PER_SECOND } from '../../shared/cafe/content/timing';
import { rulesOf } from '../../shared/cafe/day-rules';
import type { Game } from '../../shared/game/state';
import { readImport } from '../../shared/save/read';
import { PLAYERS } from '../balance/players';
import { Playthrough } from '../balance/playthrough';
import { answered } from '../e2e/support/answers';
import { launchApp } from '../e2e/support/app';
import { savedGame, writeGame } from '../e2e/support/saves';
import { leaveUnpainted } from '../e2e/support/unpainted';
import { START } from '../unit/game/games';
import { visitCafe } from './cafe';
import { visitHeirlooms } from './heirlooms';
import { visitKitchen } from './kitchen';
import { watchViews } from './screen';
import { visitTown } from './town';

const MOST_PERCENT_APART = 20;
const VISIT_EVERY = 8 * HOUR;
const VISIT = 10 * MINUTE;
const SHIFT = (closingStep(rulesOf({ day: 1 })) / STEPS_PER_SECOND) * SECOND;

interface Outcome {
  game: Game;
  coinsSpent: number;
}

/** Each only ever grows, so a day's is the rise in it. */
const TOTALS: Record<string, (outcome: Outcome) => Amount> = {
  'Donuts made': ({ game }) => game.career.kitchen.lifetimeDonuts,
  'Coins earned': ({ game, coinsSpent }) => new Amount(game.career.coins + coinsSpent),
  'Prestige earned': ({ game }) => new Amount(game.career.town.prestige),
};

/** Opens the game with its clock at `time`, and quits it after `play`. Returns the coins spent. */
async function sit(folder: string, time: number, play?: (app) => Promise<void>): Promise<number> {
  const app = await launchApp(folder, { frozenAt: time, paced: true, roomyHeap: true });
  try {
    await leaveUnpainted(app.page);
    await app.page.emulateMedia({ reducedMotion: 'reduce' });
    await watchViews(app.page);
    await play?.(app);
    await answered(app.page);
    if (app.pageErrors.length > 0) throw new Error(app.pageErrors.join('\n'));
    return await app.page.evaluate('coinsSpent');
  } finally {
    await app.quit();
  }
}

async function visit(app) {
  await app.goTo('Kitchen');
  await visitKitchen(app, (VISIT - SHIFT) / SECOND);
  await visitCafe(app);
  await app.moveClock(SHIFT);
  await visitHeirlooms(app);
  await visitTown(app);
}

async function playByInput(game: Game): Promise<Outcome> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
  try {
    writeGame(folder, { ...game, advancedTo: START });
    fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify({ settings: { muted: true } }));
    let coinsSpent = 0;
    for (let time = 0; time < DAY; time += VISIT_EVERY) {
      console.log(`Visiting at ${time / HOUR} h`);
      coinsSpent += await sit(folder, START + time, visit);
    }
    await sit(folder, START + DAY);
    return { game: savedGame(folder), coinsSpent };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function simulate(game: Game): Outcome {
  let [coins, coinsSpent] = [game.career.coins, 0];
  function onChange() {
    coinsSpent += Math.max(0, coins - game.career.coins);
    coins = game.career.coins;
  }
  PLAYERS.casual(new Playthrough(game, DAY, [{ onChange }]));
  return { game, coinsSpent };
}

/** Prints both days, and says whether they agree. */
function compare(start: Outcome, byInput: Outcome, simulated: Outcome): boolean {
  const print = (...cells: string[]) => console.log(cells.map((cell) => cell.padStart(16)).join(''));
  const show = (amount: Amount) => (amount.lt(1e9) ? amount.toFixed(0) : amount.toExponential(3));
  print('', 'By input', 'Simulated', 'Difference');
  const verdicts = Object.entries(TOTALS).map(([name, total]) => {
    const [real, expected] = [byInput, simulated].map((end) => total(end).minus(total(start)));
    const percent = real.eq(expected) ? 0 : real.div(expected).minus(1).times(100).toNumber();
    print(name, show(real), show(expected), `${percent > 0 ? '+' : ''}${percent.toFixed(1)}%`);
    return Math.abs(percent) <= MOST_PERCENT_APART;
  });
  return verdicts.every(Boolean);
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: npm run play-day -- SAVE');
  process.exit(2);
}
// npm runs scripts from the project's root, but the path was typed where npm was started.
const text = fs.readFileSync(path.resolve(process.env['INIT_CWD'] ?? '', file), 'utf8');
const start = { game: readImport(text), coinsSpent: 0 };
if (!compare(start, await playByInput(readImport(text)), simulate(readImport(text)))) {
  console.error(`The two days are over ${MOST_PERCENT_APART}% apart.`);
  process.exitCode = 1;
}
