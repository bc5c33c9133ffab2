import { describe, expect, it, vi } from 'vitest';
import { SITE_NAMES } from '../../../shared/branches/content/sites';
import { FEATURES } from '../../../shared/branches/content/helps';
import { GOODS } from '../../../shared/branches/content/goods';
import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import { PRIVILEGES } from '../../../shared/branches/content/privileges';
import { STATIONS, WARES } from '../../../shared/branches/content/stations';
import { TWIST_WORDS } from '../../../shared/branches/content/twists';
import { CHARACTERS } from '../../../shared/cafe/content/characters';
import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { DISHES } from '../../../shared/cafe/content/dishes';
import { FLOOR_PLANS } from '../../../shared/cafe/content/floor-plans';
import { WARES as CAFE_WARES } from '../../../shared/cafe/content/shop';
import { TIERS } from '../../../shared/cafe/content/tiers';
import { TWISTS } from '../../../shared/cafe/content/twists';
import { VILLAGES } from '../../../shared/commissions/content/letters';
import { VALES } from '../../../shared/commissions/content/vales';
import { DISTRICTS } from '../../../shared/districts/content/families';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { thingsMet } from '../../../shared/game/things-met';
import { FILLINGS } from '../../../shared/kitchen/content/golden';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { PERKS } from '../../../shared/kitchen/content/perks';
import { HALVES, SPLITS } from '../../../shared/kitchen/content/split-donuts';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { LANDMARK_NAMES } from '../../../shared/landmarks/content/landmarks';
import { INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { FAVOURS } from '../../../shared/regulars/content/favours';
import { KEEPSAKES } from '../../../shared/regulars/content/keepsakes';
import { FAMILIES } from '../../../shared/town/content/building';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { KEYWORDS } from '../../../shared/town/content/keywords';
import { ROLE_NAMES } from '../../../shared/town/content/roles';
import { WAGERS } from '../../../shared/wagers/content/wagers';
import { IMPROVEMENTS } from '../../../shared/weeks/content/improvements';
import { START } from '../game/games';
import { everythingMet } from '../game/everything-met';

vi.stubGlobal('window', { bridge: { language: () => null } });
vi.stubGlobal('matchMedia', () => ({}));
vi.mock('../../../renderer/ui/first-frame', () => ({}));
const { contentsFor } = await import('../../../renderer/handbook/contents');
const { articlesOf, lookUp } = await import('../../../renderer/handbook/reading');
const { say, sayAll } = await import('../../../renderer/ui/say');

const bookOf = ({ career }) => contentsFor(sayAll(thingsMet(career))).flatMap(articlesOf);
const textOf = (book) => book.flatMap(({ name, chapter, lines }) => [name, chapter, ...lines]).join('\n');
const namesIn = (table) => Object.values(table).map((row) => say(row.name ?? row));
const found = (book, typed) => lookUp(book, typed).map(({ name }) => name);

function having(...systems) {
  const game = newGame(START, 1);
  for (const system of systems) meet(game.career, system);
  return game;
}

describe('the whole handbook', () => {
  const book = bookOf(everythingMet());
  const { home: _, ...BRANCH_NAMES } = SITE_NAMES;

  // prettier-ignore
  it.each(Object.entries({
    ITEMS, UPGRADES, PERKS, FILLINGS, SPLITS, INGREDIENTS, RECIPES, WAGERS, DISHES, CAFE_WARES, CHARACTERS, FAVOURS,
    KEEPSAKES, TWISTS, DAY_EVENTS, TIERS, FLOOR_PLANS, IMPROVEMENTS, BUILDINGS, FAMILIES, ROLE_NAMES, KEYWORDS, VILLAGES,
    LANDMARK_NAMES, BRANCH_NAMES, TWIST_WORDS, PRIVILEGES, GOODS, FEATURES, STATIONS, WARES, HEIRLOOMS,
  }))('has an entry for each of %s, and finds it first', (_table, table) => {
    expect(namesIn(table).filter((name) => found(book, name)[0]?.toLowerCase() !== name.toLowerCase())).toEqual([]);
  });

  it('finds the halves, vales and districts, under what they belong to', () => {
    const names = [HALVES, VALES, ...Object.values(DISTRICTS).map((row) => row.names)].flatMap(namesIn);
    expect(names.filter((name) => found(book, name).length === 0)).toEqual([]);
  });

  it.each(['Sprinkles', 'Prestige', 'Reputation', 'Par', 'Freight', 'Rosettes'])('explains %s', (word) => {
    expect(lookUp(book, word)[0]).toMatchObject({ name: word, chapter: expect.stringContaining('words') });
  });

  it('says something of everything, with no blank left unfilled', () => {
    expect(book.filter(({ lines }) => lines.length === 0 || lines.includes(''))).toEqual([]);
    expect(textOf(book)).not.toMatch(/[{}]|undefined|NaN| \./);
  });

  it('ignores case and accents', () => {
    expect(found(book, 'grand CAFE')).toEqual(['The Grand Café']);
  });
});

describe('spoilers', () => {
  it.each([
    ['recipes', /riddle|recipe|ingredient/i],
    ['regulars', /keepsake|\bfavour\b/i],
    ['wagers', /wager/i],
    ['districts', /district/i],
    ['weeks', /reputation|\btier/i],
    ['commissions', /commission|\bvale\b/i],
    ['landmarks', /Clock Tower/],
    ['branches', /rosette|freight|heirloom|Harbour/i],
  ])('has nothing of %s until that is met', (system, words) => {
    const earlier = SYSTEM_IDS.slice(0, SYSTEM_IDS.indexOf(system));
    expect(textOf(bookOf(having(...earlier)))).not.toMatch(words);
    expect(textOf(bookOf(having(...earlier, system)))).toMatch(words);
  });

  it('has only the first things of a system that has just been met', () => {
    const book = bookOf(having(...SYSTEM_IDS));
    const listed = (chapter) => book.filter((entry) => entry.chapter === chapter).length;
    const chapters = [
      'Recipes',
      'Favours and keepsakes',
      'Heirlooms',
      'Wagers',
      'Landmarks',
      'Twists',
      'Ingredients',
    ];
    expect(chapters.map(listed)).toEqual([0, 0, 0, 1, 1, 3, 9]);
    expect(textOf(book)).not.toMatch(/Old Faithful|Moon|Stardust|Ring Planet/);
  });
});
