import fc from 'fast-check';
import fs from 'node:fs';
import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../../../shared/basics/time';
import { newGame } from '../../../../shared/game/state';
import { readImport } from '../../../../shared/save/read';
import { questionIdOf } from '../../../../shared/sync/question';
import { START } from '../../game/games';
import { deedsIn, Household } from './household';

const RUNS = Number(process.env.SYNC_RUNS ?? 24);

const without = (deeds, others) => deeds.filter((deed) => !others.includes(deed));
const nth = (items, pick) => items[pick % items.length];

/** Plays out a story, and keeps the tests' own account of what the player did and what they chose to give up. */
class Story extends Household {
  done = [];
  givenUp = [];
  answered = [];

  /** Runs a step, after which any deed that has left a game was given up, and is in a backup on that computer. */
  async watch(step) {
    const before = this.desks.map(({ deeds }) => deeds);
    await step();
    for (const [index, desk] of this.desks.entries()) {
      const lost = without(before[index], desk.deeds);
      if (lost.length === 0) continue;
      expect(without(lost, this.givenUp), 'lost unasked').toEqual([]);
      const kept = ['unchosen', 'reset', 'restore'].flatMap((reason) =>
        desk.backups(reason).flatMap(deedsIn),
      );
      expect(without(lost, kept), 'lost with no backup').toEqual([]);
    }
  }

  async answer(desk, keep) {
    await desk.tick();
    if (!desk.question) return;
    const games = this.posted.map(({ text }) => text).reverse();
    const theirs = deedsIn(findGame(games, desk.question.id));
    const [chosen, other] = keep === 'ours' ? [desk.deeds, theirs] : [theirs, desk.deeds];
    const pair = [desk.question.id, questionIdOf(desk.host.lineage)]
      .sort((a, b) => a.localeCompare(b))
      .join();
    // Only a different answer on another computer can bring a question back.
    if (this.answered.every((earlier) => earlier.desk === desk))
      expect(
        this.answered.map((earlier) => earlier.pair),
        'asked twice',
      ).not.toContain(pair);
    this.answered.push({ desk, pair });
    this.givenUp.push(...without(other, chosen));
    await desk.answer(keep);
    expect(desk.backups('unchosen').map(deedsIn)).toContainEqual(other);
  }
}

function findGame(texts, id) {
  for (const text of texts) {
    const game = readImport(text);
    if (questionIdOf(game.lineage) === id) return game;
  }
  throw new Error(`Nobody wrote the game ${id}`);
}

/** What can happen at one computer. `pick` chooses among whatever there is to choose from. */
const WHILE_RUNNING = {
  play: (story, desk) => void story.done.push(desk.play()),
  click: (_, desk) => desk.send('kitchen', { type: 'click' }),
  wait: (_, desk) => desk.tick(6),
  focus: (_, desk) => desk.sync.read(),
  async sleep(_, desk, pick) {
    await desk.sync.write();
    await desk.tick(1, nth([HOUR, 21 * DAY], pick));
  },
  quit: (_, desk) => desk.quit(),
  crash(_, desk) {
    desk.host.save();
    desk.sync = undefined;
  },
  answer: (story, desk, pick) => story.answer(desk, nth(['ours', 'theirs'], pick)),
  reset(story, desk) {
    story.givenUp.push(...desk.deeds);
    desk.send('game', { type: 'reset' });
  },
  restore(story, desk, pick) {
    desk.host.save();
    const game = desk.store.backups.open(nth(desk.store.backups.list(), pick).name);
    story.givenUp.push(...without(desk.deeds, deedsIn(game)));
    desk.host.replace(game, 'restore');
  },
};

const theirFiles = (story, desk) => story.posted.filter(({ from }) => from !== desk);
const delivery = (asDelivered) => (story, desk, pick) => {
  const file = nth(theirFiles(story, desk).reverse(), pick);
  if (file) desk.files.set(...asDelivered(file, pick));
};
const FROM_THE_SERVICE = {
  latest: (story, desk) => theirFiles(story, desk).forEach(({ name, text }) => desk.files.set(name, text)),
  outOfOrder: delivery(({ name, text }) => [name, text]),
  inPieces: delivery(({ name, text }, pick) => [name, text.slice(0, (text.length * (pick % 4)) / 4)]),
  conflictCopy: delivery(({ name, text }, pick) => [name.replace('.txt', ` (copy ${pick}).txt`), text]),
};

const WEIGHTS = { play: 8, latest: 6, focus: 6, answer: 6, wait: 3, outOfOrder: 3, inPieces: 2 };
const steps = fc.array(
  fc.record({
    at: fc.nat(5),
    pick: fc.nat(11),
    kind: fc.oneof(
      ...Object.keys({ ...WHILE_RUNNING, ...FROM_THE_SERVICE }).map((kind) => ({
        weight: WEIGHTS[kind] ?? 1,
        arbitrary: fc.constant(kind),
      })),
    ),
  }),
  { maxLength: 60, size: 'max' },
);

const newcomer = fc.record({
  has: fc.constantFrom('nothing', 'a copy', 'a copy, and the same id', 'another Career'),
  skew: fc.constantFrom(0, -2 * DAY, 5 * HOUR),
});

async function begin(newcomers) {
  const story = new Story();
  const first = await story.add(newGame(START, 1));
  story.done.push(first.play());
  await first.tick(6);
  for (const [index, { has, skew }] of newcomers.entries()) {
    const copy = has.startsWith('a copy') && readImport(fs.readFileSync(first.scratch.file, 'utf8'));
    const twinOf = has.endsWith('same id') && first;
    const desk = await story.add(copy || newGame(START, 2 + index), { skew, twinOf });
    if (has === 'another Career') story.done.push(desk.play());
  }
  return story;
}

it.each([2, 3])(
  'loses no action unasked or without a backup, in any order of events on %i computers',
  (count) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(newcomer, { minLength: count - 1, maxLength: count - 1 }),
        steps,
        fc.constantFrom('ours', 'theirs'),
        async (newcomers, events, lastAnswer) => {
          const story = await begin(newcomers);
          for (const { at, kind, pick } of events) {
            const desk = nth(story.desks, at);
            if (kind in WHILE_RUNNING && !desk.sync) await story.watch(() => desk.launch());
            await story.watch(() => (WHILE_RUNNING[kind] ?? FROM_THE_SERVICE[kind])(story, desk, pick));
          }

          // Once the service catches up and the questions are answered, there is one game.
          for (const desk of story.desks) if (!desk.sync) await story.watch(() => desk.launch());
          for (let answers = 0; ; answers++) {
            await story.watch(() => story.settle());
            const asking = story.desks.find(({ question }) => question);
            if (!asking) break;
            expect(answers, 'questions without end').toBeLessThan(12);
            await story.watch(() => story.answer(asking, lastAnswer));
          }
          const [{ deeds }] = story.desks;
          for (const desk of story.desks) expect(desk.deeds).toEqual(deeds);
          expect(without(story.done, [...deeds, ...story.givenUp])).toEqual([]);
        },
      ),
      { numRuns: RUNS },
    ),
);

it('never asks a player who lets the folder catch up before changing computers, whatever else arrives', () =>
  fc.assert(
    fc.asyncProperty(steps, async (events) => {
      const story = await begin([
        { has: 'nothing', skew: -2 * DAY },
        { has: 'a copy, and the same id', skew: 0 },
      ]);
      let [player] = story.desks;
      for (const { at, kind, pick } of events.filter((event) => !['reset', 'restore'].includes(event.kind))) {
        const desk = nth(story.desks, at);
        for (const each of story.desks) if (!each.sync) await each.launch();
        if ((kind === 'play' || kind === 'click') && (desk !== player || desk.deeds.length === 0)) {
          await story.settle();
          player = desk;
        }
        await (WHILE_RUNNING[kind] ?? FROM_THE_SERVICE[kind])(story, desk, pick);
        expect(story.desks.flatMap(({ sync }) => sync?.view.question ?? [])).toEqual([]);
      }
      expect(player.deeds).toEqual(story.done);
    }),
    { numRuns: RUNS / 4 },
  ));
