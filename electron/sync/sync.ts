import type { Alert } from '../../shared/bridge';
import { editionOf } from '../../shared/sync/lineage';
import type { Side } from '../../shared/sync/question';
import type { SyncView } from '../../shared/sync/view';
import type { Phrase } from '../../shared/text/phrase';
import type { GameHost } from '../game-host';
import type { Log } from '../log';
import type { SaveStore } from '../saves/save-store';
import type { Computer } from './computer';
import type { Errands } from './errands';
import { inTurn } from './in-turn';
import { Referee } from './referee';
import { Rhythm } from './rhythm';
import { SharedFolder } from './shared-folder';
import { alertsFor, describeFailure, type Step } from './warnings';

interface Surroundings {
  now: () => number;
  host: GameHost;
  store: SaveStore;
  errands: Errands;
  computer: Pick<Computer, 'id' | 'name' | 'takeNewId'>;
  log: Log;
}

/** Keeps the game in step with one sync folder. Nothing here throws at the game, and nothing in the game waits on it. */
export class Sync {
  private readonly folder: SharedFolder;
  private readonly referee: Referee;
  private readonly rhythm = new Rhythm();
  private readonly troubles = new Map<Step, Phrase>();
  private edition: string;
  private isReviewOwed = false;
  private hasEnded = false;

  constructor(
    readonly path: string,
    private readonly surroundings: Surroundings,
  ) {
    const { host, store, errands, computer } = surroundings;
    this.folder = new SharedFolder(path, errands, computer, () => host.current());
    this.referee = new Referee(host, store, computer.name);
    this.edition = editionOf(host.lineage);
  }

  get view(): SyncView {
    const { troubles, folder, referee } = this;
    return {
      computers: troubles.has('read') ? [] : folder.computers,
      trouble: troubles.get('read') ?? troubles.get('follow') ?? troubles.get('write') ?? null,
      question: referee.question,
    };
  }

  get alerts(): Alert[] {
    return alertsFor(this.view);
  }

  /** Called once a second. */
  tick(): void {
    const edition = editionOf(this.surroundings.host.lineage);
    const hasChanged = edition !== this.edition;
    this.edition = edition;
    this.rhythm.tick(hasChanged);
    if (hasChanged || this.isReviewOwed) this.review();
    if (this.rhythm.isReadDue(this.surroundings.now())) void this.read();
    if (this.rhythm.isWriteDue) void this.writeIfChanged();
  }

  read(): Promise<void> {
    this.rhythm.noteRead(this.surroundings.now());
    return this.readInTurn();
  }

  write(): Promise<void> {
    this.rhythm.noteWrite();
    return this.writeInTurn();
  }

  async writeIfChanged(): Promise<void> {
    this.rhythm.noteWrite();
    // Writing waits for a read that finds the folder again.
    if (!this.troubles.has('read') && this.folder.lacksOurGame) await this.writeInTurn();
  }

  answer(id: string, keep: Side): void {
    this.referee.answer(id, keep);
    this.review();
    void this.write();
  }

  /** The player has chosen another folder, or none. Whatever is still to come from this one is ignored. */
  end(): void {
    this.hasEnded = true;
  }

  private readonly readInTurn = inTurn(async () => {
    await this.attempt('read', () => this.folder.read(() => (this.isReviewOwed = true)));
    this.review();
    this.surroundings.host.show();
    await this.writeIfChanged();
  });

  private readonly writeInTurn = inTurn(() => this.attempt('write', () => this.folder.write()));

  /** While the save cannot be opened, the game on screen only stands in for it. */
  private get isIdle(): boolean {
    return this.hasEnded || this.surroundings.store.hasStoppedSaving;
  }

  private review(): void {
    if (this.isIdle) return;
    // A shift is not interrupted: the review waits for its end or a pause.
    this.isReviewOwed = this.surroundings.host.isShiftRunning;
    if (this.isReviewOwed) return;
    try {
      this.referee.review(this.folder.copies);
      this.troubles.delete('follow');
    } catch (error) {
      this.noteFailure('follow', error);
    }
  }

  private async attempt(step: Step, work: () => Promise<void>): Promise<void> {
    if (this.isIdle) return;
    try {
      await work();
      this.troubles.delete(step);
    } catch (error) {
      this.noteFailure(step, error);
    }
  }

  private noteFailure(step: Step, error: unknown): void {
    if (!this.troubles.has(step)) this.surroundings.log.warn(`Sync could not ${step}:`, error);
    this.troubles.set(step, describeFailure(step, error, this.path));
  }
}
