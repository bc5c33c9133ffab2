/** What `?` lists: for each part of the game, its keys and what they do. */
export const KEY_TABLE: Record<string, [keys: string[], does: string][]> = {
  Everywhere: [
    [['1', '2', '3'], 'Kitchen, Café, Town'],
    [['Tab'], 'Move to the next control'],
    [['Enter', 'Space'], 'Press it'],
    [['Esc'], 'Close or cancel'],
    [['Ctrl', '+', '−'], 'Zoom (Cmd on a Mac)'],
    [['?'], 'This list'],
  ],
};
