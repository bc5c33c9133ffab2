import { describe, expect, test } from 'vitest';
import { CHARACTER_IDS, type CharacterId } from '../../../shared/cafe/content/characters';
import { INGREDIENTS, type Source } from '../../../shared/recipes/content/ingredients';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';
import { ABOUT } from '../../../shared/regulars/content/introductions';
import { SCENES } from '../../../shared/regulars/content/scenes';
import type { Chapter, Line } from '../../../shared/regulars/content/story';
import { say } from '../english';

const LONGEST_LINE = 170;
const BRANCHES: Source[] = ['harbour', 'lodge', 'train', 'castle', 'moon'];
const FIRST_GIFTS: Partial<Record<CharacterId, Chapter['gives']>> = {
  bear: { ingredient: 'honey' },
  gardener: { ingredient: 'petals' },
};

const wordsOf = (line: Line) => say(line[0] === 'narrator' ? line[1] : line[2]);

function recipeAskedIn(who: CharacterId, chapterNumber: number): RecipeId {
  const request = CHAPTERS[who][chapterNumber - 1]?.request;
  if (!request || request.kind === 'home') throw new Error(`${who} ${chapterNumber} asks for no recipe`);
  return request.recipe;
}

function partsOf(recipe: RecipeId) {
  const { dough, glaze, topping } = RECIPES[recipe].donut;
  return [dough, glaze, topping].map((id) => INGREDIENTS[id]);
}

/** Where the ingredients come from that a chapter needs beyond the larder. */
const sourcesFor = (who: CharacterId, chapterNumber: number) =>
  partsOf(recipeAskedIn(who, chapterNumber))
    .map(({ source }) => source)
    .filter((source) => source !== 'larder');

describe.each(CHARACTER_IDS)('the story of %s', (who) => {
  const chapters = CHAPTERS[who];
  const scenes = SCENES[who];

  test('has five chapters, each with a scene', () => {
    expect([chapters.length, scenes.length]).toEqual([5, 5]);
  });

  test('gives a favour, then a keepsake, and ends settled', () => {
    expect(chapters.map(({ gives }) => gives)).toEqual([
      undefined,
      FIRST_GIFTS[who],
      'favour',
      'keepsake',
      'settled',
    ]);
  });

  test('asks for nothing, then a larder recipe, then a home', () => {
    expect(chapters[0]?.request).toBeNull();
    expect(['find', 'special']).toContain(chapters[1]?.request?.kind);
    expect(sourcesFor(who, 2)).toEqual([]);
    expect(chapters[2]?.request?.kind).toBe('home');
  });

  test('needs an earned ingredient for chapter 4, but no branch', () => {
    expect(sourcesFor(who, 4)).not.toEqual([]);
    expect(sourcesFor(who, 4).filter((source) => BRANCHES.includes(source))).toEqual([]);
  });

  test('ends in the one branch whose ingredient it needs', () => {
    expect(sourcesFor(who, 5).filter((source) => BRANCHES.includes(source))).toEqual([scenes[4]?.setting]);
  });

  test('names each recipe that it asks for, and none of its parts', () => {
    for (const { request } of chapters) {
      if (!request || request.kind === 'home') continue;
      const words = say(request.words);
      expect(words).toContain(say(RECIPES[request.recipe].name));
      for (const { name } of partsOf(request.recipe))
        expect(words.toLowerCase()).not.toContain(say(name).toLowerCase());
    }
  });

  test('has scenes of 8 to 14 lines, with its owner and two others at most', () => {
    for (const { lines } of scenes) {
      const speakers = new Set(lines.map(([speaker]) => speaker).filter((id) => id !== 'narrator'));
      expect(lines.length).toBeGreaterThanOrEqual(8);
      expect(lines.length).toBeLessThanOrEqual(14);
      expect(speakers).toContain(who);
      expect(speakers.size).toBeLessThanOrEqual(3);
    }
  });

  test('has no line too long for the screen, and no straight quote', () => {
    const texts = [
      say(ABOUT[who]),
      ...chapters.flatMap(({ title, request }) => (request ? [say(title), say(request.words)] : say(title))),
      ...scenes.flatMap(({ lines }) => lines.map(wordsOf)),
    ];
    expect(texts.filter((text) => text.length > LONGEST_LINE || /['"]/.test(text))).toEqual([]);
  });
});

describe('the stories together', () => {
  const waits = CHARACTER_IDS.flatMap((who) =>
    CHAPTERS[who].flatMap(({ after = [] }, index) =>
      after.map(([other, otherNumber]) => ({ who, number: index + 1, other, otherNumber })),
    ),
  );

  test('never ask for a recipe twice, nor for the one that every player starts on', () => {
    const asked = CHARACTER_IDS.flatMap((who) => [2, 4, 5].map((number) => recipeAskedIn(who, number)));
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked).not.toContain('old-faithful');
  });

  test('never make a chapter wait on a later one', () => {
    expect(waits.filter(({ number, otherNumber }) => otherNumber > number)).toEqual([]);
  });

  test('let only the Moon wait on another branch, since the rest come in any order', () => {
    const onBranches = waits.filter(({ otherNumber }) => otherNumber === 5);
    expect(onBranches.filter(({ who }) => SCENES[who][4]?.setting !== 'moon')).toEqual([]);
  });

  test('can all be read to the end, so no chapters wait on each other', () => {
    const read = new Map(CHARACTER_IDS.map((who) => [who, 0]));
    const readBy = (who: CharacterId) => read.get(who) ?? 0;
    const canGoOn = (who: CharacterId) => {
      const next = CHAPTERS[who][readBy(who)];
      return next && (next.after ?? []).every(([other, number]) => readBy(other) >= number);
    };
    for (let who = CHARACTER_IDS.find(canGoOn); who; who = CHARACTER_IDS.find(canGoOn))
      read.set(who, readBy(who) + 1);
    expect(CHARACTER_IDS.filter((who) => readBy(who) < 5)).toEqual([]);
  });
});
