import { formatList } from '../../basics/format';
import { ITEMS, type ItemId, type ProducerId } from './items';

/** What an upgrade or a perk does. */
export type Effect =
  | { kind: 'everything'; factor: number }
  | { kind: 'speed'; producers: ProducerId[]; factor: number }
  | { kind: 'pairing'; producer: ProducerId; partner: ProducerId; percent: number }
  | { kind: 'apprentice'; producer: ProducerId; percent: number }
  | { kind: 'hand'; factor: number }
  | { kind: 'handShare'; percent: number }
  | { kind: 'goldenRate'; factor: number }
  | { kind: 'goldenSize'; factor: number }
  | { kind: 'ovenRoom'; multipliers: number }
  | { kind: 'headStart'; items: ItemId[]; count: number }
  | { kind: 'autoBuyer' };

/** The exact numbers that go beside a row's joke. */
export function describeEffects(effects: readonly Effect[]): string {
  return effects.map(describeEffect).join(' ');
}

function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'everything':
      return `Everything makes ${howMuchMore(effect.factor)}.`;
    case 'speed':
      return `${allOf(effect.producers, (id) => ITEMS[id].plural)} make ${howMuchMore(effect.factor)}.`;
    case 'pairing':
      return `${ITEMS[effect.producer].plural} make ${effect.percent}% more for each ${ITEMS[effect.partner].name}.`;
    case 'apprentice':
      return `Each ${ITEMS[effect.producer].name} also makes ${effect.percent}% of what the later machines make by themselves.`;
    case 'hand':
      return `Your own clicks make ${howMuchMore(effect.factor)}.`;
    case 'handShare':
      return `Each click of yours also makes ${effect.percent}% of a second’s production.`;
    case 'goldenRate':
      return `Golden donuts come ${percentFrom(effect.factor)}% more often.`;
    case 'goldenSize':
      return `Golden donuts last ${percentFrom(effect.factor)}% longer, and their batches are that much bigger.`;
    case 'ovenRoom':
      return `The oven holds ${effect.multipliers} more Multipliers.`;
    case 'headStart':
      return `Every Kitchen, this one too, starts with ${allOf(effect.items, (item) => some(effect.count, item))}.`;
    case 'autoBuyer':
      return 'Shops for you, even while you are away. You can switch it off.';
  }
}

function allOf(items: ItemId[], word: (item: ItemId) => string): string {
  return formatList(items.map(word), 'and');
}

function some(count: number, item: ItemId): string {
  return item === 'oven' ? `a level ${count} oven` : `${count} ${ITEMS[item].plural}`;
}

function howMuchMore(factor: number): string {
  return factor === 2 ? 'twice as much' : `${percentFrom(factor)}% more`;
}

function percentFrom(factor: number): number {
  return Math.round((factor - 1) * 100);
}
