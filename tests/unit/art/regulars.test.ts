import { expect, test } from 'vitest';
import { drawKeepsake } from '../../../renderer/art/regulars/keepsakes';
import { drawFace, drawPortrait } from '../../../renderer/art/regulars/portraits';
import { drawSetting } from '../../../renderer/art/regulars/settings';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { differentLooks } from './looks';

const CAST = [...CHARACTER_IDS, 'fred'] as const;
const MOODS = ['calm', 'happy', 'sad', 'cross', 'surprised'] as const;
// prettier-ignore
const SETTINGS = ['cafe', 'cafe-night', 'kitchen', 'street', 'garden', 'home', 'harbour', 'lodge', 'train', 'castle', 'moon'] as const;

test.each(CAST)('%s looks different in each mood', (who) => {
  expect(differentLooks(MOODS.map((mood) => drawPortrait(who, mood)))).toBe(MOODS.length);
});

test('every face and keepsake has a picture of its own', () => {
  const pictures = [...CAST.map(drawFace), ...CHARACTER_IDS.map(drawKeepsake)];
  expect(differentLooks(pictures)).toBe(pictures.length);
});

test('every setting has a backdrop of its own', () => {
  expect(differentLooks(SETTINGS.map(drawSetting))).toBe(SETTINGS.length);
}, 30_000);
