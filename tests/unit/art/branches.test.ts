import { expect, test } from 'vitest';
import { loadPremises } from '../../../renderer/art/branches/sites';
import { drawStillShop } from '../../../renderer/art/branches/still';
import { SITE_IDS } from '../../../shared/branches/content/sites';
import { rulesOf } from '../../../shared/branches/rules';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { beyondTheBrush } from './brushable';

test.each(SITE_IDS)('every machine sold at %s has a place in its scene, and no other has', async (site) => {
  const { indoors, outdoors } = await loadPremises(site);
  expect(Object.keys({ ...indoors, ...outdoors }).toSorted()).toEqual(
    rulesOf({ site, rank: 1 }).machines.toSorted(),
  );
});

test.each(SITE_IDS)('%s is drawn, bare and full, with only what the brush can paint', async (site) => {
  const machines = Object.fromEntries(rulesOf({ site, rank: 1 }).machines.map((id) => [id, 100]));
  const bare = await drawStillShop(site, { ovenLevel: 0, machines: {}, upgrades: [] });
  const full = await drawStillShop(
    site,
    { ovenLevel: 20, machines, upgrades: UPGRADES.map(({ id }) => id) },
    'night',
  );
  expect([bare, full].flatMap(beyondTheBrush)).toEqual([]);
  expect(full.length).toBeGreaterThan(bare.length);
});
