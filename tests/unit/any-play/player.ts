import { newRandom, randomChoice, randomInteger } from '../../../shared/basics/random';
import { Refusal } from '../../../shared/basics/refusal';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { advanceUnseen } from '../../../shared/game/absence';
import { applyCommand, commandSchema } from '../../../shared/game/commands';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { draw } from './draw';
import { AIMS, LEAD_UPS, SHAPES } from './kinds';

const TRIES = 40;
const LONGEST_GAPS = [SECOND, SECOND, MINUTE, MINUTE, MINUTE, HOUR, HOUR, HOUR, DAY, -DAY];

export function withEverySystem(game) {
  game.playing = 'career';
  for (const system of SYSTEM_IDS) if (!game.career[system]) meet(game.career, system);
  return game;
}

/** Sends random commands, of any kind that `commandSchema` has. Anything but a Refusal is a bug, and is thrown. */
export class RandomPlayer {
  accepted = new Set();
  /** The events and the reasons for refusals, for the caller to empty. */
  heard = [];

  /** `onChange` is told of each accepted command and each move of the clock. */
  constructor(game, seed, onChange) {
    this.game = game;
    this.random = newRandom(seed);
    this.onChange = onChange;
  }

  /** Lets the clock jump, then does what leads up to this kind, and tries it. */
  goFor(kind) {
    this.take(randomInteger(this.random, 0, randomChoice(this.random, LONGEST_GAPS)));
    for (const step of [...(LEAD_UPS[kind] ?? []), kind]) this.take(step);
  }

  take(step) {
    if (typeof step === 'number') this.wait(step);
    else if (typeof step === 'function')
      for (const each of step(this.game.career, this.random)) this.take(each);
    else this.try(...[step].flat());
  }

  wait(ms) {
    advanceUnseen(this.game, this.game.advancedTo + ms, this.hear);
    this.onChange({ ms });
  }

  /** Draws commands of one kind, every other one aimed, until one is accepted. */
  try(kind, fields = {}) {
    const { game, random } = this;
    const before = JSON.stringify(game);
    const refused = new Set();
    for (let tries = 0; tries < TRIES; tries++) {
      const aimed = tries % 2 ? AIMS[kind]?.(game.career, random) : {};
      const action = { ...draw(random, SHAPES[kind]), ...aimed, ...fields };
      const { data: command } = commandSchema.safeParse({ place: kind.split(' ')[0], action });
      const text = JSON.stringify(command);
      if (!command || refused.has(text)) continue;
      if (this.send(command)) {
        this.accepted.add(kind);
        return this.onChange({ command });
      }
      refused.add(text);
      if (JSON.stringify(game) !== before) throw new Error(`${text} was refused, but changed the game`);
    }
  }

  send(command) {
    try {
      applyCommand(this.game, command, this.hear);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`${JSON.stringify(command)} failed`, { cause: error });
      this.heard.push(error.reason);
      return false;
    }
  }

  hear = (event) => void this.heard.push(event);
}
