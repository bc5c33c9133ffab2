import { parseArgs } from 'node:util';
import { HOUR } from '../../../shared/basics/time';
import { WAGER_IDS, WAGERS } from '../../../shared/wagers/content/wagers';
import { byPayback } from './payback';
import { storedPlan, storePlan } from './plans';
import { FIRST_DRAFT, improve } from './search';

/** Looks for a quicker plan for each wager named, or for all, stores what it finds, and prints the hours. */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tries: { type: 'string', default: '5000' }, seed: { type: 'string', default: '1' } },
});
const hours = (ms: number) => Number((ms / HOUR).toFixed(2));

const rows = WAGER_IDS.filter((id) => positionals.length === 0 || positionals.includes(id)).map((wager) => {
  const [{ plan, time }] = [storedPlan(wager), FIRST_DRAFT]
    .map((from) => improve(wager, from, Number(values.tries), Number(values.seed)))
    .sort((one, other) => one.time - other.time);
  storePlan(wager, plan);
  const { par } = WAGERS[wager];
  return {
    wager,
    lines: plan.length,
    best: hours(time),
    par: hours(par),
    payback: hours(byPayback(wager).time),
  };
});
console.table(rows);
