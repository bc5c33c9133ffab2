import { app, clipboard, shell } from 'electron';
import * as z from 'zod';
import { Refusal } from '../shared/basics/refusal';
import type { BackupReason } from '../shared/bridge';
import { viewAchievements } from '../shared/game/achievements';
import { commandSchema } from '../shared/game/commands';
import { LINKS } from '../shared/game/content/links';
import { PLACES } from '../shared/game/content/places';
import { townQuestionSchema } from '../shared/game/queries';
import { screenRequestSchema } from '../shared/game/system-screens';
import type { Game } from '../shared/game/state';
import { thingsMet } from '../shared/game/things-met';
import { listWaiting } from '../shared/game/waiting';
import { toExport } from '../shared/save/format';
import { readImport } from '../shared/save/read';
import { summarise } from '../shared/save/summary';
import { SIDES } from '../shared/sync/question';
import { msg } from '../shared/text/phrase';
import { canPlaceWindows } from './counter-top-window';
import { pickFile, pickFolder, saveFile } from './file-dialogs';
import type { GameHost } from './game-host';
import type { Handlers } from './ipc';
import type { Languages } from './language';
import { settingsChangeSchema, type Preferences } from './preferences';
import { restart } from './restart';
import type { SaveStore } from './saves/save-store';
import type { Syncing } from './sync/start-sync';
import { applySettings } from './system-settings';
import { answerAboutTown, seatWorkers } from './town-searches';
import type { Windows } from './windows';
import type { JobRunner } from './worker/job-runner';

const nothing = z.null();
const fileSchema = z.strictObject({
  name: z.string().regex(/\.(txt|png)$/),
  contents: z.union([z.string(), z.instanceof(Uint8Array)]),
  dated: z.boolean().exactOptional(),
});

interface Services {
  host: GameHost;
  store: SaveStore;
  preferences: Preferences;
  languages: Languages;
  jobs: JobRunner;
  windows: Windows;
  sync: Syncing;
}

export function requestHandlers({
  host,
  store,
  preferences,
  languages,
  jobs,
  windows,
  sync,
}: Services): Handlers {
  /** News of the game that was replaced goes with it. A refusal leaves the alerts as they were. */
  function replaceGame(reason: BackupReason, open: (onShiftAbandoned: () => void) => Game): void {
    let isShiftAbandoned = false;
    const game = open(() => (isShiftAbandoned = true));
    const oldNews = store.alerts;
    host.replace(game, reason);
    for (const { id } of oldNews) store.dismiss(id);
    if (isShiftAbandoned) store.noteAbandonedShift();
    host.show();
  }

  return {
    watch: {
      accepts: z.enum([...PLACES, 'counterTop']).nullable(),
      answer: (place, { subscription }) => host.watch(subscription, place),
    },
    openScreen: {
      accepts: screenRequestSchema.nullable(),
      answer(request, { subscription }) {
        subscription.opened = request;
        host.show();
      },
    },
    command: {
      accepts: commandSchema,
      answer(command) {
        if (command.action.type === 'assignBest') return seatWorkers(host, jobs, 'findBestSeating');
        if (command.action.type === 'seatBench') return seatWorkers(host, jobs, 'findBenchSeating');
        return host.command(command);
      },
    },
    askTown: { accepts: townQuestionSchema, answer: (query) => answerAboutTown(host, jobs, query) },
    listAchievements: { accepts: nothing, answer: () => viewAchievements(host.current().career) },
    listThingsMet: { accepts: nothing, answer: () => thingsMet(host.current().career) },
    listLanguages: { accepts: nothing, answer: () => languages.onOffer },
    changeSettings: {
      accepts: settingsChangeSchema,
      answer(change) {
        try {
          applySettings(change);
          preferences.change({ settings: { ...preferences.current.settings, ...change } });
          if ('counterTopOnTop' in change) windows.counterTop.stack();
          if (change.language) languages.follow(change.language);
          sync.followSettings();
        } finally {
          host.show();
        }
      },
    },

    showCounterTop: {
      accepts: z.boolean(),
      answer: (isWanted) => (isWanted ? windows.counterTop.open() : windows.counterTop.close()),
    },
    openGame: {
      accepts: z.string().nullable(),
      answer: (wanted) => windows.openGame(listWaiting(host.current()).find(({ id }) => id === wanted)),
    },
    canPlaceWindows: { accepts: nothing, answer: canPlaceWindows },

    exportSave: { accepts: nothing, answer: () => toExport(host.current()) },
    previewImport: { accepts: z.string(), answer: (text) => summarise(readImport(text)) },
    importSave: {
      accepts: z.string(),
      answer: (text) => replaceGame('import', (onShiftAbandoned) => readImport(text, onShiftAbandoned)),
    },
    listBackups: { accepts: nothing, answer: () => store.viewBackups() },
    restoreBackup: {
      accepts: z.string(),
      answer: (name) =>
        replaceGame('restore', (onShiftAbandoned) => store.backups.open(name, onShiftAbandoned)),
    },
    openSaveFolder: { accepts: nothing, answer: () => openFolder(store.folder) },
    dismissRecovery: {
      accepts: z.string().nullable(),
      answer(id) {
        store.dismiss(id);
        host.show();
      },
    },
    answerSync: {
      accepts: z.strictObject({ id: z.string(), keep: z.enum(SIDES) }),
      answer({ id, keep }) {
        if (!sync.current) throw new Refusal('notSyncing', msg('No sync folder is chosen.'));
        sync.current.answer(id, keep);
        host.show();
      },
    },

    pickFolder: { accepts: nothing, answer: pickFolder },
    pickFile: { accepts: z.enum(['save', 'postcard']), answer: pickFile },
    saveFile: { accepts: fileSchema, answer: saveFile },
    copyText: { accepts: z.string(), answer: (text) => clipboard.writeText(text) },
    openLink: { accepts: z.string(), answer: openLink },
    exit: {
      accepts: z.strictObject({ restart: z.boolean() }).nullable(),
      answer: (wanted) => (wanted?.restart ? restart() : app.quit()),
    },
  };
}

async function openFolder(folder: string): Promise<void> {
  const trouble = await shell.openPath(folder);
  if (!trouble) return;
  throw new Refusal(
    'folderNotOpened',
    msg('The folder could not be opened ({trouble}). It is {folder}', { trouble, folder }),
  );
}

async function openLink(address: string): Promise<void> {
  if (!address.startsWith('https://') || !Object.values(LINKS).includes(address)) {
    throw new Refusal('foreignLink', msg('The game opens only its own links.'));
  }
  await shell.openExternal(address).catch(() => {
    throw new Refusal('noBrowser', msg('No browser could be opened. The address is {address}', { address }));
  });
}
