import type { ParcelKind } from './basics/parcel';
import type { AchievementView } from './game/achievements';
import type { Command } from './game/commands';
import type { PlaceName } from './game/content/places';
import type { Settings } from './game/content/settings';
import type { GameEvent } from './game/events';
import type { TownQuestion, TownReplies } from './game/queries';
import type { ScreenRequest } from './game/system-screens';
import type { ThingsMet } from './game/things-met';
import type { SaveSummary } from './save/summary';
import type { Side } from './sync/question';
import type { SyncView } from './sync/view';
import type { LanguageOnOffer } from './text/language';
import type { Phrase, Said } from './text/phrase';

/** The whole contract between main and the page. Everything in it is plain data. */
export interface Bridge {
  request: <Name extends RequestName>(
    name: Name,
    payload: Requests[Name]['payload'],
  ) => Promise<Outcome<Answer<Name>>>;
  onUpdate: (listener: (update: Update) => void) => void;
  /** The `Language` in use, or `null` for English. It crosses as JSON, like a view. */
  language: () => string | null;
}

export const CHANNELS = {
  request: 'request',
  update: 'update',
  language: 'language',
} as const;

/** A page's address has this and a tag unless the game is in English, which so never waits on main for a catalogue. */
export const LANGUAGE_QUERY = '?language=';

/** What a page draws: one of the places, or the counter-top's own small view. */
export type Watched = PlaceName | 'counterTop';

/** Everything the page may ask of main, and what comes back. */
export interface Requests {
  /** What this window shows, or `null` while it is hidden. Its updates carry only that. */
  watch: { payload: Watched | null; answer: void };
  /** Which system's screen is open, or `null`. Updates then carry its view too. */
  openScreen: { payload: ScreenRequest | null; answer: void };
  command: { payload: Command; answer: void };
  askTown: { payload: TownQuestion; answer: TownReplies[TownQuestion['type']] };
  listAchievements: { payload: null; answer: AchievementView[] };
  listThingsMet: { payload: null; answer: ThingsMet };
  listLanguages: { payload: null; answer: LanguageOnOffer[] };
  changeSettings: { payload: Partial<Settings>; answer: void };
  /** Sets the counter-top out, or with `false` puts it away. */
  showCounterTop: { payload: boolean; answer: void };
  /** Opens the game's window: at the thing that is ready with this id, or with `null` as it is. */
  openGame: { payload: string | null; answer: void };
  /** Answers `false` on Wayland, where a window can neither choose its place nor stay on top. */
  canPlaceWindows: { payload: null; answer: boolean };
  exportSave: { payload: null; answer: string };
  previewImport: { payload: string; answer: SaveSummary };
  importSave: { payload: string; answer: void };
  listBackups: { payload: null; answer: BackupView[] };
  restoreBackup: { payload: string; answer: void };
  openSaveFolder: { payload: null; answer: void };
  /** One alert by its id, or with `null` all that can be dismissed. */
  dismissRecovery: { payload: string | null; answer: void };
  /** Keeps one of the two games in the sync folder's question, which `id` names. */
  answerSync: { payload: { id: string; keep: Side }; answer: void };
  /** Answers with the path of the folder that the player picks, or `null` if they cancel. */
  pickFolder: { payload: null; answer: string | null };
  /** Answers with the text of the file that the player picks, or `null` if they cancel. */
  pickFile: { payload: ParcelKind; answer: string | null };
  /** Answers `false` if the player cancels. */
  saveFile: { payload: FileToSave; answer: boolean };
  copyText: { payload: string; answer: void };
  openLink: { payload: string; answer: void };
  exit: { payload: { restart: boolean } | null; answer: void };
}
export type RequestName = keyof Requests;

/** Main puts an answer's phrases into words, so that a program on the page reads text. */
export type Answer<Name extends RequestName> = Said<Requests[Name]['answer']>;

export type Outcome<Result = void> = { ok: true; answer: Result } | { ok: false; reason: string };

export interface FileToSave {
  /** Ends in .txt or .png. */
  name: string;
  contents: string | Uint8Array;
  /** Adds today's date to the name, as the player's calendar has it. */
  dated?: boolean;
}

/** Pushed after every command and tick. */
export interface Update {
  /** A `GameView` or `CounterTopView` as JSON, which crosses into the page ten times faster than the object does. */
  view: string;
  events: GameEvent[];
  settings: Settings;
  alerts: Said<Alert>[];
  /** `null` while no sync folder is chosen. */
  sync: Said<SyncView> | null;
}

/** Something about the save or the installed game that stays on screen until it is dismissed or put right. */
export interface Alert {
  id: string;
  kind:
    | 'recovered'
    | 'notSaving'
    | 'notBackingUp'
    | 'needsRestart'
    | 'uninstalled'
    | 'notSyncing'
    | 'syncQuestion';
  text: Phrase;
}

export type BackupReason =
  | 'recent'
  | 'hourly'
  | 'daily'
  | 'reset'
  | 'import'
  | 'retire'
  | 'branch'
  | 'restore'
  | 'found'
  | 'sync'
  | 'unchosen';

export interface BackupView {
  name: string;
  reason: BackupReason;
  madeAt: number;
  /** `null` when the file cannot be opened. */
  summary: SaveSummary | null;
}
