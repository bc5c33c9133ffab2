import { msg, msgFor, type Phrase, type Value } from '../../shared/text/phrase';

export const TOWN_KEYS: [keys: Value[], does: Phrase][] = [
  [[msgFor('key', 'Arrows')], msg('Walk from lot to lot, or from card to card')],
  [[msgFor('key', 'Enter')], msg('Pick a lot or a building')],
  [['F'], msg('Find a building')],
  [[msgFor('key', 'Shift'), msgFor('key', 'Enter')], msg('Replace the first building found')],
  [['B'], msg('Buy a building')],
  [['W'], msg('Workers')],
  [['M'], msg('Move the building under the cursor')],
  [['R'], msgFor('the building under the cursor', 'Replace it')],
  [[msgFor('key', 'Delete')], msgFor('the building under the cursor', 'Sell it')],
  [[msgFor('key', 'Ctrl'), 'Z'], msg('Undo (Cmd on a Mac)')],
  [['O'], msg('Show the map’s next overlay')],
  [['+', '−', '0'], msg('Zoom the map in, out, to fit')],
];
