// The full layout search. It takes minutes, so it leaves what it finds for search.test.ts to score again.
import { writeFileSync } from 'node:fs';
import { BUILDING_TYPES } from '../../../shared/town/content/catalogue';
import { CONTESTS, drawLayout, LADDER } from './contests';
import { bestMix, bestOfOneType, prestigeOfLayout, type Layout } from './search';

const STEPS = 30_000;
const FINDINGS = new URL('../../fixtures/town/best-layouts.json', import.meta.url);

let champion: Layout = [];
const unused = new Set(BUILDING_TYPES);
const ladder = LADDER.map((terms) => {
  champion = bestMix(terms, STEPS, champion);
  const firstSeen = champion.map(({ type }) => type).filter((type) => unused.delete(type));
  console.log(
    `Level ${terms.level}: ${prestigeOfLayout(champion, terms)} a round. New: ${firstSeen.join(', ') || 'none'}`,
  );
  return drawLayout(champion, terms.size);
});
console.log(`In no best layout: ${[...unused].join(', ') || 'none'}`);

const results = CONTESTS.map((terms) => ({
  terms,
  mix: bestMix(terms, STEPS),
  oneType: bestOfOneType(terms, STEPS),
}));
console.table(
  results.map(({ terms, mix, oneType }) => ({
    ...terms,
    mix: prestigeOfLayout(mix, terms),
    'best type': oneType[0]?.type,
    'one type': prestigeOfLayout(oneType, terms),
    'mix / one type': (prestigeOfLayout(mix, terms) / prestigeOfLayout(oneType, terms)).toFixed(2),
    'skill 10 / 1': (prestigeOfLayout(mix, terms, 10) / prestigeOfLayout(mix, terms, 1)).toFixed(2),
  })),
);

const contests = results.map(({ terms, mix, oneType }) => ({
  mix: drawLayout(mix, terms.size),
  oneType: drawLayout(oneType, terms.size),
}));
writeFileSync(FINDINGS, `${JSON.stringify({ contests, ladder }, null, 2)}\n`);
