import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { ENGLISH, type Language } from '../shared/text/language';
import type { Log } from './log';
import { listFiles } from './saves/files';

/**
 * The first of the `wanted` languages that has a catalogue, `<tag>.json`, in `folder`. Only that one is read.
 * English, which needs none, is `null`.
 */
export function loadLanguage(folder: string, wanted: () => string[], log: Log): Language | null {
  const tags = listFiles(folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  const tag = tags.length > 0 ? closestTag(wanted(), [ENGLISH.tag, ...tags]) : undefined;
  if (tag === undefined || tag === ENGLISH.tag) return null;
  try {
    const text = fs.readFileSync(path.join(folder, `${tag}.json`), 'utf8');
    return { tag, catalogue: z.record(z.string(), z.string()).parse(JSON.parse(text)) };
  } catch (error) {
    log.error(`The ${tag} catalogue could not be read:`, error);
    return null;
  }
}

/** Another region will do, but not another script: pt-BR serves pt-PT, and zh-CN does not serve zh-TW. */
function closestTag(wanted: string[], available: string[]): string | undefined {
  for (const locale of wanted.flatMap(localeOf)) {
    const readable = available.flatMap((tag) =>
      localeOf(tag)
        .filter(({ language, script }) => language === locale.language && script === locale.script)
        .map(({ region }) => ({ tag, region })),
    );
    const closest = readable.find(({ region }) => region === locale.region) ?? readable[0];
    if (closest) return closest.tag;
  }
  return undefined;
}

/** Nothing, for what is no language's tag, such as the "C" locale. */
function localeOf(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.replace('_', '-')).maximize()];
  } catch {
    return [];
  }
}
