import { Menu, type MenuItemConstructorOptions } from 'electron';

const VIEW_MENU: MenuItemConstructorOptions = {
  label: 'View',
  submenu: [
    { role: 'zoomIn' },
    // The same key without Shift, which is how most people press it.
    { role: 'zoomIn', accelerator: 'CommandOrControl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ],
};

/** macOS gets copy, paste and quit only from its standard menus. Elsewhere the bar is hidden, and just holds keys. */
export function installMenu(): void {
  const template: MenuItemConstructorOptions[] =
    process.platform === 'darwin'
      ? [{ role: 'appMenu' }, { role: 'fileMenu' }, { role: 'editMenu' }, VIEW_MENU, { role: 'windowMenu' }]
      : [
          { label: 'Game', submenu: [{ role: 'close' }, { role: 'quit', accelerator: 'Control+Q' }] },
          VIEW_MENU,
        ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
