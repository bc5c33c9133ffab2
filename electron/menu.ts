import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { msgFor } from '../shared/text/phrase';
import { say } from './say';

const SEPARATOR: Item = { type: 'separator' };

/**
 * macOS gets copy, paste and quit only from its standard menus. Elsewhere the bar is hidden, and just holds keys.
 * Every item is given a label, because Electron's own are always English.
 */
export function installMenu(): void {
  const template =
    process.platform === 'darwin'
      ? [appMenu(), fileMenu(), editMenu(), viewMenu(), windowMenu()]
      : [gameMenu(), viewMenu()];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

function gameMenu(): Item {
  return {
    label: say(msgFor('menu', 'Game')),
    submenu: [
      { role: 'close', label: say(msgFor('menu', 'Close')) },
      { role: 'quit', label: say(msgFor('menu', 'Quit')), accelerator: 'Control+Q' },
    ],
  };
}

function viewMenu(): Item {
  return {
    label: say(msgFor('menu', 'View')),
    submenu: [
      { role: 'zoomIn', label: say('Zoom In') },
      // The same key without Shift, which is how most people press it.
      { role: 'zoomIn', label: say('Zoom In'), accelerator: 'CommandOrControl+=', visible: false },
      { role: 'zoomOut', label: say('Zoom Out') },
      { role: 'resetZoom', label: say('Actual Size') },
      { role: 'togglefullscreen', label: say('Toggle Full Screen') },
    ],
  };
}

function appMenu(): Item {
  const game = app.name;
  return {
    label: game,
    submenu: [
      { role: 'about', label: say('About {game}', { game }) },
      SEPARATOR,
      { role: 'services', label: say(msgFor('menu', 'Services')) },
      SEPARATOR,
      { role: 'hide', label: say('Hide {game}', { game }) },
      { role: 'hideOthers', label: say('Hide Others') },
      { role: 'unhide', label: say('Show All') },
      SEPARATOR,
      { role: 'quit', label: say('Quit {game}', { game }) },
    ],
  };
}

function fileMenu(): Item {
  return { label: say(msgFor('menu', 'File')), submenu: [{ role: 'close', label: say('Close Window') }] };
}

function editMenu(): Item {
  return {
    label: say(msgFor('menu', 'Edit')),
    submenu: [
      { role: 'undo', label: say(msgFor('menu', 'Undo')) },
      { role: 'redo', label: say(msgFor('menu', 'Redo')) },
      SEPARATOR,
      { role: 'cut', label: say(msgFor('menu', 'Cut')) },
      { role: 'copy', label: say(msgFor('menu', 'Copy')) },
      { role: 'paste', label: say(msgFor('menu', 'Paste')) },
      { role: 'delete', label: say(msgFor('menu', 'Delete')) },
      { role: 'selectAll', label: say('Select All') },
    ],
  };
}

function windowMenu(): Item {
  return {
    role: 'windowMenu',
    label: say(msgFor('menu', 'Window')),
    submenu: [
      { role: 'minimize', label: say(msgFor('menu', 'Minimize')) },
      { role: 'zoom', label: say(msgFor('menu', 'Zoom')) },
      SEPARATOR,
      { role: 'front', label: say('Bring All to Front') },
    ],
  };
}
