import fs from 'node:fs';
import { expect, it } from 'vitest';

const RENDERER = new URL('../../../renderer/', import.meta.url);

// Every place's styles end up on one page, so two blocks of one name would restyle each other.
it('defines each BEM block in one stylesheet', () => {
  const sheets = fs.readdirSync(RENDERER, { recursive: true }).filter((name) => name.endsWith('.css'));
  const blocks = sheets.flatMap((sheet) => {
    const css = fs.readFileSync(new URL(sheet, RENDERER), 'utf8');
    return [...new Set(css.match(/^\.[a-z0-9]+(-[a-z0-9]+)*(?= \{|__)/gm))];
  });
  expect(blocks).toContain('.button');
  expect(blocks.filter((block, index) => blocks.indexOf(block) !== index)).toEqual([]);
});
