import { msg, msgFor, type Phrase, type Value } from '../../shared/text/phrase';

export const TOWN_KEYS: [keys: Value[], does: Phrase][] = [
  [[msgFor('key', 'Arrows')], msg('Walk from lot to lot, or from card to card in the shop')],
  [[msgFor('key', 'Enter')], msg('Pick a lot or a building')],
  [['B'], msg('Buy a building')],
  [['W'], msg('Workers')],
  [['M'], msg('Move the chosen building')],
  [[msgFor('key', 'Delete')], msgFor('the chosen building', 'Sell it')],
  [['O'], msg('Show the map’s next overlay')],
  [['+', '−', '0'], msg('Zoom the map in, out, to fit')],
];
