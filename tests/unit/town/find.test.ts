import { expect, it, vi } from 'vitest';
import { exactly, search, searchNames } from '../../../renderer/ui/matching';
import { directoryOf, termsOfCard } from '../../../renderer/town/find/terms';
import { readSave } from '../../../shared/save/read';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { lotName } from '../../../shared/town/words/lots';
import { releasedText } from '../../fixtures/released';
import { testTown } from './test-town';

vi.stubGlobal('window', { bridge: { language: () => null } });

const game = testTown({ town: readSave(releasedText('day-180.json')).career.town });
// The one worker of the Canteen on A10.
game.send({ type: 'bench', worker: 132 });
game.send({ type: 'sell', id: 200 });
const view = game.view();
const house = view.buildings.find(({ type }) => type === 'house');
const directory = directoryOf(view, [{ who: 'granny', home: house.id }]);
const find = (typed) => search(directory, typed, ({ terms }) => terms);
const lotsOf = (lots) => lots.map(lotName).toSorted();
const isFamily =
  (family) =>
  ({ type }) =>
    BUILDINGS[type].family === family;

it.each([
  ['canteen', ({ type }) => type === 'canteen'],
  ['  CANTÉEN ', ({ type }) => type === 'canteen'],
  ['un-manned canteen', ({ type, status }) => type === 'canteen' && status === 'unmanned'],
  ['unmanned', ({ status }) => status === 'unmanned'],
  ['un manned', ({ status }) => status === 'unmanned'],
  ['manned', ({ status }) => status === 'manned'],
  ['Automated', ({ status }) => status === 'automated'],
  ['start up', isFamily('start-up')],
  ['union-friendly', isFamily('union-friendly')],
  ['teamwork', ({ type }) => BUILDINGS[type].effects.some(({ keyword }) => keyword === 'teamwork')],
  ['b1', ({ x, y }) => x === 1 && y === 0],
  [exactly('Office'), ({ type }) => type === 'office'],
  ['pip crumb', ({ id }) => id === view.workers.find((worker) => worker.id === 1).post.building],
  ['granny', ({ id }) => id === house.id],
])('finds %j in the 180-day town', (typed, isWanted) => {
  const wanted = view.buildings.filter(isWanted);
  expect(wanted).not.toHaveLength(0);
  expect(lotsOf(find(typed))).toEqual(lotsOf(wanted));
});

it('finds empty lots, and nothing for nonsense', () => {
  for (const typed of ['empty', 'empty lot', exactly('Empty lot')])
    expect(find(typed).map(({ building }) => building)).toEqual([undefined]);
  for (const typed of ['zeppelin', 'canteen zeppelin', 'Q17', '.*', '"', '🍩'])
    expect(find(typed), typed).toEqual([]);
});

it('puts the closest name first, and forgives accents on either side', () => {
  expect(searchNames(['Warehouse', 'House Boat', 'Van', 'House'], 'house')).toEqual([
    'House',
    'House Boat',
    'Warehouse',
  ]);
  expect(searchNames(['Bäckerei', 'Crèche'], 'CRECHE')).toEqual(['Crèche']);
});

it.each([
  ['Straßen\u00adcafé', 'STRASSENCAFE'],
  ['Œuf', 'oeuf'],
  ['Ёлка', 'елка'],
  ['ドーナツ屋', 'どーなつ'],
  ['ドーナツ屋', 'ﾄﾞｰﾅﾂ'],
  ['车库', '「车库」'],
  ['A1', 'Ａ１'],
])('finds %s by %s', (name, typed) => {
  expect(searchNames([name, 'Van'], typed)).toEqual([name]);
});

it('finds a card by the roles of its slots', () => {
  expect(search([{ type: 'office' }, { type: 'van' }], 'courier', termsOfCard)).toEqual([{ type: 'van' }]);
});
