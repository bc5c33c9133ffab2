import { LIBRARIES } from '../../../../shared/ending/content/credits';
import { LONG_NAME } from '../tours/crowded';
import { installRecorder } from './page-recorder';

/** All that may keep its ASCII letters in another language. */
const ALLOWED = {
  'a player’s own text': new RegExp(LONG_NAME, 'g'),
  'a lot’s name': /\b[A-Z]\d{1,2}\b/g,
  'a library’s name, in the credits': new RegExp(`^(${LIBRARIES.join('|')})$`),
  'a language’s own name': /^English$/,
  'a key’s letter': /^[A-Z]$/,
  'an exponent': /\de\d|^e$/g,
  'a file’s name': /[\w./+-]+\.(json|log|png|txt)\b/g,
  'the sync folder’s path': /\S+[\\/]sync-\w+/g,
};

function isStray(text) {
  return /[a-z]/i.test(Object.values(ALLOWED).reduce((rest, allowed) => rest.replace(allowed, ''), text));
}

/** Keeps watch on a game in the pseudo-language, for words that did not pass through the text layer. */
export async function watchForStrayWords(app) {
  const strays = new Map();
  function note(stop, words) {
    for (const [kind, text] of words)
      if (isStray(text) && !strays.has(text)) strays.set(text, `${stop}, ${kind}: ${text}`);
  }

  // The page is loaded again, so that nothing is painted before the recorder is there.
  await app.page.context().addInitScript(installRecorder);
  await app.page.reload();
  await app.page.getByTestId('multiplier-count').waitFor({ state: 'attached' });
  await app.trayAppears();

  return {
    async look(stop, page = app.page) {
      if (!page.isClosed()) note(stop, await page.evaluate(() => window.takeWords()));
      note(stop, await app.inMain(wordsOutsideThePage));
    },
    found: () => [...strays.values()],
  };
}

function wordsOutsideThePage({ BrowserWindow, Menu }) {
  const { trayMenu, trayTip, notifications, dialogs } = globalThis.outside;
  const labelsOf = (menu) => menu?.items.flatMap(({ label, submenu }) => [label, ...labelsOf(submenu)]) ?? [];
  const words = {
    tray: [...labelsOf(trayMenu), ...trayTip.split('\n')],
    menu: labelsOf(Menu.getApplicationMenu()),
    window: BrowserWindow.getAllWindows().map((window) => window.getTitle()),
    notification: notifications.flatMap(({ title, body }) => [title, body]),
    'file dialog': dialogs.flatMap(({ title, message, buttonLabel, filters }) => [
      title,
      message,
      buttonLabel,
      ...filters.map(({ name }) => name),
    ]),
  };
  return Object.entries(words).flatMap(([kind, texts]) => texts.filter(Boolean).map((text) => [kind, text]));
}
