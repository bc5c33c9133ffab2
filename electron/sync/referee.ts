import { Refusal } from '../../shared/basics/refusal';
import type { BackupReason } from '../../shared/bridge';
import { advanceGame } from '../../shared/game/advance';
import { ignoreEvents } from '../../shared/game/events';
import type { Game } from '../../shared/game/state';
import { readImport } from '../../shared/save/read';
import { chosenOver, mindful, type Lineage } from '../../shared/sync/lineage';
import { viewQuestion, type Side, type SyncQuestion } from '../../shared/sync/question';
import { positionOf, standingOf, type Standing } from '../../shared/sync/standing';
import { msg } from '../../shared/text/phrase';
import type { GameHost } from '../game-host';
import type { SaveStore } from '../saves/save-store';
import type { Copy } from './shared-folder';

/** Decides what the games in the folder mean for ours. No game gives way until it is among the backups. */
export class Referee {
  question: SyncQuestion | null = null;
  /** `shown` is opened for the question alone. */
  private rival: { copy: Copy; shown: Game } | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly store: SaveStore,
    private readonly ourName: string,
  ) {}

  /** Carries on from the best of `copies`, if one is ahead, and asks about any rival. Throws if no backup can be made. */
  review(copies: Copy[]): void {
    const ahead = this.bestOf(copies, 'furtherOn', 'preferred');
    if (ahead) this.follow(ahead);
    const behind = this.those(copies, 'behind').map(({ lineage }) => lineage);
    this.host.amendLineage(mindful(this.host.lineage, behind));
    this.askAbout(this.bestOf(copies, 'rival'));
  }

  answer(id: string, keep: Side): void {
    const copy = this.question?.id === id ? this.rival?.copy : undefined;
    if (!copy || this.standing(copy) !== 'rival')
      throw new Refusal('questionChanged', msg('One of the games has just changed, so nothing was chosen.'));
    if (keep === 'theirs') {
      this.take(copy, chosenOver(copy.lineage, this.host.lineage), 'unchosen');
    } else {
      this.store.backUp(readImport(copy.text), 'unchosen');
      this.host.amendLineage(chosenOver(this.host.lineage, copy.lineage));
      this.host.save();
    }
    this.askAbout(undefined);
  }

  private follow(copy: Copy): void {
    const isPreferred = this.standing(copy) === 'preferred';
    this.take(copy, mindful(copy.lineage, [this.host.lineage]), isPreferred ? 'unchosen' : 'sync');
    if (isPreferred) this.store.noteChoiceElsewhere();
    else this.host.announce({ type: 'carriedOn', from: copy.computer });
  }

  private take({ text }: Copy, lineage: Lineage, reason: BackupReason): void {
    let isShiftAbandoned = false;
    const game = readImport(text, () => (isShiftAbandoned = true));
    this.host.carryOn({ ...game, lineage }, reason);
    // It is no longer a new game that stands in for a lost save.
    this.store.dismiss('startedAnew');
    if (isShiftAbandoned) this.store.noteAbandonedShift();
  }

  private askAbout(copy: Copy | undefined): void {
    if (copy !== this.rival?.copy) this.rival = copy && { copy, shown: readImport(copy.text) };
    this.question = null;
    if (!this.rival) return;
    const [ours, theirs] = [this.host.current(), this.rival.shown];
    // Either would be credited up to now, so that is how they are compared.
    advanceGame(theirs, Math.max(theirs.advancedTo, ours.advancedTo), ignoreEvents);
    this.question = viewQuestion({ ours, theirs }, { ours: this.ourName, theirs: this.rival.copy.computer });
  }

  /** Of those with one of these standings, one that none of the others is ahead of. */
  private bestOf(copies: Copy[], ...standings: Standing[]): Copy | undefined {
    const candidates = this.those(copies, ...standings);
    const isOutdone = (copy: Copy) =>
      candidates.some((other) => ['furtherOn', 'preferred'].includes(standingOf(other, copy)));
    return candidates.find((copy) => !isOutdone(copy)) ?? candidates[0];
  }

  private those(copies: Copy[], ...standings: Standing[]): Copy[] {
    const ours = positionOf(this.host.current());
    return copies.filter((copy) => standings.includes(standingOf(copy, ours)));
  }

  private standing(copy: Copy): Standing {
    return standingOf(copy, positionOf(this.host.current()));
  }
}
