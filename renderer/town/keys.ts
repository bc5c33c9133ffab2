export const TOWN_KEYS: [keys: string[], does: string][] = [
  [['Arrows'], 'Walk from lot to lot, or from card to card in the shop'],
  [['Enter'], 'Pick a lot or a building'],
  [['B'], 'Buy a building'],
  [['W'], 'Workers'],
  [['M'], 'Move the chosen building'],
  [['Delete'], 'Sell it'],
  [['+', '−', '0'], 'Zoom the map in, out, to fit'],
];
