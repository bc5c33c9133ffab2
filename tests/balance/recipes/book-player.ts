import { bestOf, sumOf } from '../../../shared/basics/lists';
import { newRandom, randomChoice, type Random } from '../../../shared/basics/random';
import type { RecipesAction } from '../../../shared/recipes/actions';
import type { BookView, RiddleView } from '../../../shared/recipes/book/view';
import { CHOICES, PARTS, type Donut, type IngredientId } from '../../../shared/recipes/content/ingredients';
import type { Playthrough } from '../playthrough';
import { READINGS } from './readings';

/** How a simulated player picks a batch: by the riddles and the tastings, by the tastings alone, or blindly. */
export type Method = 'riddles' | 'tastings' | 'random';

export interface BookScreen {
  look: () => BookView;
  send: (action: RecipesAction) => void;
}

/** A casual simulated player's look at the book. Returns the kinds of decision made. */
export function visitBook(play: Playthrough): string[] {
  const book = play.open({ screen: 'recipeBook' });
  if (!book) return [];
  const screen: BookScreen = {
    look: () => play.open({ screen: 'recipeBook' })!,
    send: (action) => play.send({ place: 'recipes', action }),
  };
  return tendBook(screen, 'riddles', newRandom(book.records.tasted + play.game.random.state)) > 0
    ? ['batch']
    : [];
}

/** Tastes what is done and fills the free trays. Returns how many batches were started. */
export function tendBook({ look, send }: BookScreen, method: Method, random: Random): number {
  const trayDone = () => look().batches.findIndex(({ secondsLeft }) => secondsLeft === 0);
  while (trayDone() >= 0) send({ type: 'taste', tray: trayDone() });

  let started = 0;
  for (let book = look(); book.batches.length < book.trays; book = look()) {
    const donut = chooseBatch(book, method, random);
    if (!donut) break;
    send({ type: 'startBatch', donut });
    started++;
  }
  return started;
}

/** Aims at the riddle nearest to solved, and among its answers takes the one that asks most of the other riddles. */
function chooseBatch(book: BookView, method: Method, random: Random): Donut | undefined {
  const owned = PARTS.map((part) => CHOICES[part].filter((id) => book.ingredients.includes(id)));
  const riddles = book.riddles.map((riddle) => (method === 'random' ? owned : suspects(riddle, method)));
  const onTrays = new Set(book.batches.map(({ donut }) => keyOf(donut)));
  const answers = riddles.map((parts) => donutsFrom(parts).filter((donut) => !onTrays.has(keyOf(donut))));
  const nearest = bestOf(
    answers.filter(({ length }) => length > 0),
    ({ length }) => -length,
  );
  if (!nearest) return undefined;

  const asks = (donut: Donut) =>
    sumOf(
      riddles,
      (parts) => PARTS.filter((part, at) => parts[at].length > 1 && parts[at].includes(donut[part])).length,
    );
  const most = Math.max(...nearest.map(asks));
  return randomChoice(
    random,
    nearest.filter((donut) => asks(donut) === most),
  );
}

function suspects({ recipe, possible }: RiddleView, method: Method): IngredientId[][] {
  return PARTS.map((part, at) =>
    possible[part].filter((id) => method === 'tastings' || READINGS[recipe][at].includes(id)),
  );
}

function donutsFrom([doughs, glazes, toppings]: IngredientId[][]): Donut[] {
  return doughs.flatMap((dough) =>
    glazes.flatMap((glaze) => toppings.map((topping) => ({ dough, glaze, topping }) as Donut)),
  );
}

function keyOf({ dough, glaze, topping }: Donut): string {
  return `${dough} ${glaze} ${topping}`;
}
