import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { Part, Source } from './ingredients';

export const PART_NAMES: Record<Part, Phrase> = {
  dough: msgFor('part of a donut', 'Dough'),
  glaze: msgFor('part of a donut', 'Glaze'),
  topping: msgFor('part of a donut', 'Topping'),
};

/** Where an ingredient is to be had. Each must make sense both before and after the person or place is met. */
export const WHERE_TO_GET: Record<Source, Phrase> = {
  larder: msg('Fred has always kept it in.'),
  bear: msg('One day, from the story of the Café’s furriest customer.'),
  gardener: msg('One day, from the story of the Café’s gardener.'),
  wagers: msg('One day, from a wager with Fred in his shed.'),
  commissions: msg('One day, from a village’s commission.'),
  harbour: msg('From the Harbour, when a branch opens there.'),
  lodge: msg('From the Mountain lodge, when a branch opens there.'),
  train: msg('From the Night train, when a branch opens there.'),
  castle: msg('From the Castle, when a branch opens there.'),
  moon: msg('From the Moon, when the last branch opens.'),
};
