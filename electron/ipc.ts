import { ipcMain } from 'electron';
import type * as z from 'zod';
import { parseOrRefuse } from '../shared/basics/parse';
import { Refusal } from '../shared/basics/refusal';
import { CHANNELS, type Outcome, type RequestName, type Requests } from '../shared/bridge';
import { msg } from '../shared/text/phrase';
import type { Languages } from './language';
import type { Log } from './log';
import type { Page } from './page';
import { say, sayAll } from './say';

/** For each request, the shape its payload must have and what is then done with it. */
export type Handlers = {
  [Name in RequestName]: {
    accepts: z.ZodType<Requests[Name]['payload']>;
    answer: (
      payload: Requests[Name]['payload'],
      sender: Page,
    ) => Requests[Name]['answer'] | Promise<Requests[Name]['answer']>;
  };
};

/** The one door from a page into main. The sender is checked and the payload parsed before anything runs. */
export function serveRequests(handlers: Handlers, pages: readonly Page[], log: Log): void {
  const isRequest = (name: unknown): name is RequestName =>
    typeof name === 'string' && Object.hasOwn(handlers, name);

  function answer<Name extends RequestName>(name: Name, payload: unknown, sender: Page) {
    const handler = handlers[name];
    return handler.answer(
      parseOrRefuse(
        handler.accepts,
        payload,
        'malformedRequest',
        msg('That {name} request is malformed ({fault}).', { name }),
      ),
      sender,
    );
  }

  ipcMain.handle(
    CHANNELS.request,
    async (event, name: unknown, payload: unknown): Promise<Outcome<unknown>> => {
      try {
        const sender = pages.find((page) => page.sent(event));
        if (!sender) throw new Refusal('foreignPage', msg('Only the game’s own page may ask for that.'));
        if (!isRequest(name)) throw new Refusal('unknownRequest', msg('There is no such request.'));
        return { ok: true, answer: sayAll(await answer(name, payload, sender)) };
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, reason: say(error.reason) };
        log.error('A request failed:', name, error);
        return {
          ok: false,
          reason: say('Something went wrong. The details are in logs/game.log, in the save folder.'),
        };
      }
    },
  );
}

/** Answered at once, since a page needs its words before it draws anything. */
export function serveLanguage(languages: Languages, pages: readonly Page[]): void {
  ipcMain.on(CHANNELS.language, (event) => {
    const isOwed = languages.isTranslated && pages.some((page) => page.sent(event));
    event.returnValue = isOwed ? JSON.stringify(languages.current) : null;
  });
}
