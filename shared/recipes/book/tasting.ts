import { addCapped } from '../../basics/counting';
import { Refusal } from '../../basics/refusal';
import { msg, type Phrase } from '../../text/phrase';
import { MOST_OPEN_RIDDLES } from '../content/batches';
import { PARTS, type Donut } from '../content/ingredients';
import { NO_RIDDLE_VERDICT, REMARKS, VERDICTS } from '../content/verdicts';
import type { RecipesContext } from '../context';
import type { Recipes } from '../state';
import { batchOn } from './batches';
import { rightParts, teaches } from './notes';
import { openRiddles } from './riddles';
import type { Book } from './state';

/** Fred tastes one batch against every open riddle. */
export function taste(recipes: Recipes, tray: number, context: RecipesContext): void {
  const { book, ingredients } = recipes;
  const { donut, left } = batchOn(recipes, tray);
  if (left > 0) throw new Refusal('batchNotReady', msg('That batch is not done yet.'));
  book.batches.splice(tray, 1);

  const marks = book.riddles.map(({ recipe }) => ({ recipe, right: rightParts(donut, recipe) }));
  const mostRight = Math.max(0, ...marks.map(({ right }) => right.length));
  const solved = book.riddles.find(({ recipe }) => rightParts(donut, recipe).length === PARTS.length);
  const taught = book.riddles.filter((riddle) => teaches(donut, riddle, ingredients));
  record(book, {
    tasted: true,
    firstTries: solved?.tasted.length === 0,
    triples: taught.length === MOST_OPEN_RIDDLES,
    washouts: mostRight === 0 && marks.length === MOST_OPEN_RIDDLES,
  });

  for (const riddle of taught) if (riddle !== solved) riddle.tasted.push(donut);
  if (solved) {
    book.riddles = book.riddles.filter((riddle) => riddle !== solved);
    recipes.found.push(solved.recipe);
    openRiddles(recipes, context);
  }
  const failure = marks.length > 0 ? verdictOn(donut, mostRight, book.records.tasted) : NO_RIDDLE_VERDICT;
  const verdict = solved ? null : failure;
  context.emit({ type: 'tasted', tasting: { donut, marks, found: solved?.recipe ?? null, verdict } });
}

function record({ records }: Book, happened: Record<keyof Book['records'], boolean>): void {
  for (const name of Object.keys(happened) as (keyof typeof happened)[]) {
    if (happened[name]) records[name] = addCapped(records[name], 1);
  }
}

function verdictOn(donut: Donut, mostRight: number, turn: number): Phrase | null {
  const parts = Object.values(donut);
  const remark = REMARKS.find(([one, other]) => parts.includes(one) && parts.includes(other));
  const verdicts = VERDICTS[mostRight] ?? [];
  return remark?.[2] ?? verdicts[turn % verdicts.length] ?? null;
}
