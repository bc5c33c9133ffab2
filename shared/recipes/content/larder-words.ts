import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { Part, Source } from './ingredients';

export const PART_NAMES: Record<Part, Phrase> = {
  dough: msgFor('part of a donut', 'Dough'),
  glaze: msgFor('part of a donut', 'Glaze'),
  topping: msgFor('part of a donut', 'Topping'),
};

/** Where an ingredient is to be had. Each must make sense to a player who has not met the person or place. */
export const WHERE_TO_GET: Record<Source, Phrase> = {
  larder: msg('Fred has always kept it in.'),
  bear: msg('One day, from the story of the Café’s furriest customer.'),
  gardener: msg('One day, from the story of the Café’s gardener.'),
  wagers: msg('One day, from a wager with Fred in his shed.'),
  commissions: msg('One day, from a village’s commission.'),
  harbour: msg('One day, from a branch at the Harbour.'),
  lodge: msg('One day, from a branch at the Mountain lodge.'),
  train: msg('One day, from a branch on the Night train.'),
  castle: msg('One day, from a branch at the Castle.'),
  moon: msg('One day, from a branch on the Moon.'),
};
