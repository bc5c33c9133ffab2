// Searches the commissions named, or all of them, stores each best layout, and prints what to set the medals by.
import { writeFileSync } from 'node:fs';
import { PUZZLES } from '../../../shared/commissions/content/puzzles';
import { COMMISSION_IDS } from '../../../shared/commissions/content/vales';
import { scoreOf } from '../../../shared/commissions/scoring';
import { commissionIdSchema } from '../../../shared/commissions/state';
import { HIGHEST_LEVEL } from '../../../shared/town/content/numbers';
import { gameAtLevel } from '../../unit/commissions/test-villages';
import { Playthrough } from '../playthrough';
import { bestGreedyScore } from './greedy';
import { IDEAS } from './ideas';
import { dealOut } from './player';
import { Search } from './search';
import { SOLUTIONS, SOLUTIONS_FILE } from './solutions';

const MOST_TO_EXHAUST = 400_000;
const [RUNS, STEPS] = [40, 3000];

const isExhaustible = (search: Search) => search.breadth <= MOST_TO_EXHAUST;
const run = (search: Search) => (isExhaustible(search) ? search.exhaust() : search.anneal(RUNS, STEPS));

const beginner = new Playthrough(gameAtLevel(HIGHEST_LEVEL), 1, []);
const named = process.argv.slice(2).map((id) => commissionIdSchema.parse(id));
const rows = (named.length > 0 ? named : COMMISSION_IDS).map((village) => {
  const puzzle = PUZZLES[village];
  const search = new Search(puzzle);
  SOLUTIONS[village] = search.layoutOf(run(search));
  dealOut(beginner, village);
  return {
    village,
    dealt: beginner.open({ screen: 'commissions' })!.villages[village].best,
    withoutIdea: run(new Search(puzzle, IDEAS[village])).score,
    greedy: bestGreedyScore(puzzle),
    best: scoreOf(puzzle, SOLUTIONS[village]),
    exhausted: isExhaustible(search),
    ...puzzle.medals,
  };
});
console.table(rows);

const lines = COMMISSION_IDS.map((village) => `  "${village}": ${JSON.stringify(SOLUTIONS[village] ?? [])}`);
writeFileSync(SOLUTIONS_FILE, `{\n${lines.join(',\n')}\n}\n`);
