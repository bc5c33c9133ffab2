/** What `?` lists for the Café. */
export const CAFE_KEYS: [keys: string[], does: string][] = [
  [['Arrows', 'WASD'], 'Walk'],
  [['Space'], 'Pick up, serve or bin'],
  [['Esc'], 'Pause or resume'],
];
