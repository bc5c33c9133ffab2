import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packParcel, unpackParcel } from '../../../shared/basics/parcel';
import { allLots } from '../../../shared/town/lots';
import FIRST_RULES from '../../fixtures/town/postcard-1-rules.json';
import { SECOND_POSTCARD } from '../districts/towns';
import { say } from '../english';
import { refusalOf } from '../refusals';
import { MANAGER_PAY, testTown } from './test-town';

const FIRST_VERSION = readFileSync(new URL('../../fixtures/town/postcard-1.txt', import.meta.url), 'utf8');
const contents = unpackParcel('postcard', FIRST_VERSION);
const edited = (changes) => packParcel('postcard', { ...contents, ...changes });
const withBuilding = (building) =>
  edited({ buildings: [...contents.buildings, { type: 'garage', x: 5, y: 5, manned: false, ...building }] });
const add = (text) => ({ type: 'addPostcard', text });
const postcardOf = (seed, level = 1) => testTown({ seed, level }).ask({ type: 'postcard' });

describe('a postcard', () => {
  it('of the first version still opens', () => {
    const game = testTown({ coins: 0 });
    game.send(add(FIRST_VERSION));
    expect(game.view().leaderboard).toMatchObject([
      { rank: 1, name: 'Crème Brûlée Bay', level: 15, yours: false },
      { rank: 2, level: 1, yours: true },
    ]);
    expect(game.view().coins).toBe(3 * MANAGER_PAY);
    expect(game.ask({ type: 'visit', id: contents.id })).toMatchObject({
      mapSize: 8,
      buildings: [
        { type: 'garage', x: 0, y: 0, status: 'manned', range: 2 },
        { type: 'van', x: 1, y: 0, status: 'manned' },
        { type: 'house', x: 3, y: 2, status: 'unmanned' },
        { type: 'water-tower', x: 7, y: 7, status: 'automated' },
      ],
    });
  });

  it('of the second version opens, with its districts, residents and landmarks', () => {
    const game = testTown();
    game.send(add(SECOND_POSTCARD));
    expect(game.ask({ type: 'visit', id: game.town.friends[0].id })).toMatchObject({
      name: 'Pavlova Park',
      districts: [
        { family: 'basic', name: 0, members: [1, 2, 5, 6] },
        { family: 'corporate', name: 0, members: [3, 4, 7, 8] },
      ],
      residents: [{ who: 'banker', home: 9 }],
      landmarks: [
        { id: 'clock-tower', stage: 2, lit: true },
        { id: 'big-wheel', stage: 1, lit: false },
      ],
    });
  });

  it.each([
    ['a district is not 4 or more', ({ buildings }) => delete buildings[0].district],
    ['a district is not 4 or more', ({ buildings }) => (buildings[0].manned = false)],
    ['a district is not 4 or more', ({ buildings }) => (buildings[0].y = 5)],
    ['somebody lives in its Garage', ({ buildings }) => (buildings[0].resident = 'bear')],
    ['a regular has two homes', ({ buildings }) => buildings.push({ ...buildings[8], x: 5 })],
    ['a landmark stands twice', ({ landmarks }) => landmarks.push(landmarks[1])],
    ['landmarks[0].stage', ({ landmarks }) => (landmarks[0].stage = 4)],
    [
      'over 3 landmarks are lit',
      ({ landmarks }) =>
        landmarks.push(
          ...['glasshouse', 'aqueduct', 'observatory'].map((id) => ({ id, stage: 1, lit: true })),
        ),
    ],
  ])('of the second version is refused if %s', (fault, spoil) => {
    const spoilt = unpackParcel('postcard', SECOND_POSTCARD);
    spoil(spoilt);
    expect(say(refusalOf(() => testTown().send(add(packParcel('postcard', spoilt)))).reason)).toContain(
      fault,
    );
  });

  // Players keep these. Before retuning what the fixture records, give postcards a new version and
  // go on checking the old ones against the old numbers.
  it('of the first version opens at both ends of every level, with any building in its farthest corner', () => {
    const { prestigeForLevels, mapGrowsAt, unlockLevels, automated } = FIRST_RULES;
    prestigeForLevels.forEach((least, index) => {
      const level = index + 1;
      const most = (prestigeForLevels[level] ?? Number.MAX_SAFE_INTEGER) - 1;
      const side = 6 + mapGrowsAt.filter((growsAt) => growsAt <= level).length;
      const lots = allLots(side).reverse();
      const buildings = Object.keys(unlockLevels)
        .filter((type) => unlockLevels[type] <= level)
        .map((type, place) => ({ type, ...lots[place], manned: !automated.includes(type) }));
      for (const prestige of [least, most]) {
        const game = testTown();
        game.send(add(edited({ level, prestige, buildings })));
        expect(game.town.friends).toMatchObject([{ prestige, buildings }]);
      }
    });
  });

  it('opens after a chat has wrapped, quoted and fenced it', () => {
    const game = testTown();
    game.send(add(`\ufeffMy town!\r\n\`\`\`\r\n“${FIRST_VERSION.replace(/.{60}/g, '$&\r\n> ')}”\r\n\`\`\``));
    expect(game.town.friends).toHaveLength(1);
  });

  it('carries the suggested name of an unnamed town as text, in the words that the page has for it', () => {
    const game = testTown();
    game.town.name = { suggested: 'jam-hollow' };
    const nameOn = (query) => unpackParcel('postcard', game.ask({ type: 'postcard', ...query })).name;
    expect(nameOn({})).toBe('Jam Hollow');
    expect(nameOn({ suggestedName: 'Marmeladental' })).toBe('Marmeladental');
    game.send({ type: 'rename', name: 'Mine' });
    expect(nameOn({ suggestedName: 'Marmeladental' })).toBe('Mine');
  });

  it('carries a name as it is, whatever it holds', () => {
    const [friend, game] = [testTown({ seed: 2 }), testTown()];
    friend.send({ type: 'rename', name: '  <img src=x>\n& "日本" ' });
    game.send(add(friend.ask({ type: 'postcard' })));
    expect(game.ask({ type: 'visit', id: friend.town.id }).name).toBe('<img src=x> & "日本"');
    friend.expectRefusal({ type: 'rename', name: ' \t' }, 'emptyTownName');
    friend.expectRefusal({ type: 'rename', name: 'x'.repeat(31) }, 'longTownName', { most: 30 });
  });

  it.each([
    ['cutShort', FIRST_VERSION.slice(0, 200)],
    ['tooBig', FIRST_VERSION.padEnd(1_100_000)],
    ['otherKind', packParcel('save', {})],
    ['unreadablePostcard', packParcel('postcard', null)],
    ['postcardTooNew', edited({ postcardVersion: 3 })],
    ['ownPostcard', postcardOf(1)],
  ])('is refused, changing nothing: %s', (id, text) => {
    testTown().expectRefusal(add(text), id);
  });

  it.each([
    ['is level 15, not 100', edited({ level: 100 })],
    ['prestige: ', edited({ prestige: -5 })],
    ['prestige: ', edited({ prestige: 1e300 })],
    ['name has over 30', edited({ name: 'x'.repeat(31) })],
    ['name has over 30', edited({ fullName: '🍩'.repeat(31) })],
    ['name: ', edited({ name: `x${'\u200B'.repeat(500)}` })],
    ['id: ', edited({ id: '__proto__' })],
    ['buildings[4].type', withBuilding({ type: 'castle' })],
    ['buildings: ', edited({ buildings: Array(257).fill(contents.buildings[0]) })],
    ['two buildings stand on one lot', withBuilding({ x: 0, y: 0 })],
    ['outside its 8×8 map', withBuilding({ x: 8 })],
    ['Airport needs level 79', withBuilding({ type: 'airport' })],
    ['Windmill is automated', withBuilding({ type: 'windmill', manned: true })],
  ])('of a town that cannot exist is refused, and says where: %s', (fault, text) => {
    const game = testTown();
    game.expectRefusal(add(text), 'impossiblePostcard');
    expect(say(refusalOf(() => game.send(add(text))).reason)).toContain(fault);
  });

  it('replaces an older one of the same town, and not a newer', () => {
    const [friend, game] = [testTown({ seed: 2 }), testTown()];
    const postcards = [() => {}, () => friend.place('garage', 0, 0, 1), () => friend.play(1)].map(
      (change) => {
        change();
        return add(friend.ask({ type: 'postcard' }));
      },
    );
    game.send(postcards[0]);
    for (const index of [1, 2]) {
      game.send(postcards[index]);
      expect(game.events.at(-1)).toMatchObject({ replaced: true, coins: 0 });
      game.expectRefusal(postcards[index - 1], 'olderPostcard');
    }
    expect(game.town.friends).toMatchObject([{ prestige: 20 }]);
  });
});

describe('the leaderboard', () => {
  it('brings gifts from the first ten towns only, and holds twenty', () => {
    const game = testTown({ coins: 0 });
    for (let seed = 2; seed <= 21; seed += 1) game.send(add(postcardOf(seed)));
    expect(game.view()).toMatchObject({ coins: 10 * 3 * MANAGER_PAY, friendGiftCoins: 0 });
    game.expectRefusal(add(postcardOf(22)), 'leaderboardFull', { most: 20 });
    game.send(add(postcardOf(21, 5)));
    expect(game.view().leaderboard.slice(0, 3)).toMatchObject([
      { rank: 1, level: 5 },
      { rank: 2 },
      { rank: 2 },
    ]);
  });

  it('brings no second gift from a town that is removed and added again', () => {
    const game = testTown({ coins: 0 });
    game.send(add(FIRST_VERSION));
    game.send({ type: 'removeFriend', id: contents.id });
    game.expectRefusal({ type: 'removeFriend', id: contents.id }, 'noSuchFriend');
    game.send(add(FIRST_VERSION));
    expect(game.view().coins).toBe(3 * MANAGER_PAY);
  });
});
