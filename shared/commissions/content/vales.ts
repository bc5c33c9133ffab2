import type { LandmarkId } from '../../landmarks/content/landmarks';
import { msg, type Phrase } from '../../text/phrase';

/** Three villages whose letters come together, and who hold one landmark's plans between them. */
interface ValeRow {
  name: Phrase;
  /** Of the player's town. */
  level: number;
  plan: LandmarkId;
  villages: readonly string[];
}

/** A village's id is its commission's, and is saved. */
// prettier-ignore
export const VALES = [
  { name: msg('Home Meadows'), level: 15, plan: 'clock-tower', villages: ['little-dunking', 'much-kneading', 'far-sopping'] },
  { name: msg('Treacle Valley'), level: 30, plan: 'glasshouse', villages: ['thrice-over', 'long-stretching', 'idle-end'] },
  { name: msg('Drowsy Downs'), level: 40, plan: 'big-wheel', villages: ['dozing-green', 'twin-spouts', 'chipping-sundry'] },
  { name: msg('Crumb Fen'), level: 50, plan: 'aqueduct', villages: ['hush-hollow', 'great-proving', 'cogglesby'] },
  { name: msg('Sugarloaf Hills'), level: 60, plan: 'observatory', villages: ['basking', 'peeping-stoke', 'snuffing'] },
  { name: msg('Custard Coast'), level: 72, plan: 'opera-house', villages: ['ample-magna', 'share-alike', 'evenly'] },
  { name: msg('Marzipan Moor'), level: 85, plan: 'balloon-port', villages: ['swotting', 'bounty-quay', 'choosy-cross'] },
  { name: msg('The Far Crust'), level: 100, plan: 'great-donut', villages: ['utterly', 'forlorn-hope', 'crowning'] },
] as const satisfies readonly ValeRow[];

export type Vale = (typeof VALES)[number];
export type CommissionId = Vale['villages'][number];

export const COMMISSION_IDS: readonly CommissionId[] = VALES.flatMap(({ villages }) => villages);

export function valeOf(id: CommissionId): Vale {
  return VALES.find(({ villages }) => villages.some((village) => village === id)) ?? VALES[0];
}
