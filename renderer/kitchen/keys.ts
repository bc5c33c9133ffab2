export const KITCHEN_KEYS: [keys: string[], does: string][] = [
  [['D'], 'Make a donut (hold to keep going)'],
  [['G'], 'Catch a golden donut'],
  [['B'], 'Buy the best buy'],
  [['U'], 'Buy every upgrade within reach'],
];
