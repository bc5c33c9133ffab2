import { msg, type Phrase, type Value } from '../../shared/text/phrase';

export const KITCHEN_KEYS: [keys: Value[], does: Phrase][] = [
  [['D'], msg('Make a donut (hold to keep going)')],
  [['G'], msg('Catch a golden donut')],
  [['B'], msg('Buy the best buy')],
  [['U'], msg('Buy every upgrade within reach')],
];
