import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {
  ENGLISH,
  ENGLISH_ON_OFFER,
  SYSTEM_LANGUAGE,
  type Language,
  type LanguageOnOffer,
} from '../shared/text/language';
import type { Log } from './log';

/** The languages that the build left in `folder`, and the one in use. Only that one's catalogue is read. */
export class Languages extends EventEmitter<{ changed: [] }> {
  current = ENGLISH;
  readonly onOffer: LanguageOnOffer[];

  constructor(
    private readonly folder: string,
    private readonly systemLanguages: () => string[],
    private readonly log: Log,
  ) {
    super();
    this.onOffer = [ENGLISH_ON_OFFER, ...(this.read<LanguageOnOffer[]>('index') ?? [])];
  }

  get isTranslated(): boolean {
    return this.current !== ENGLISH;
  }

  /** Takes up the language of the setting. If the game has no such language, the system's stands in. */
  follow(setting: string): void {
    const chosen = setting === SYSTEM_LANGUAGE ? [] : [setting];
    const system = this.systemLanguages();
    const tag = closestTag(
      [...chosen, ...system],
      this.onOffer.map((each) => each.tag),
    );
    if (tag === this.current.tag) return;
    const translated = tag && tag !== ENGLISH_ON_OFFER.tag && this.read<Language>(tag);
    const language = translated ? { ...translated, variety: varietyOf(tag, system) } : ENGLISH;
    if (language === this.current) return;
    this.current = language;
    this.emit('changed');
  }

  private read<Built>(name: string): Built | undefined {
    try {
      return JSON.parse(fs.readFileSync(path.join(this.folder, `${name}.json`), 'utf8'));
    } catch (error) {
      this.log.error(`languages/${name}.json could not be read:`, error);
      return undefined;
    }
  }
}

/** Another region will do, but not another script: pt-BR serves pt-PT, and zh-CN does not serve zh-TW. */
function closestTag(wanted: string[], available: string[]): string | undefined {
  for (const locale of wanted.flatMap(localeOf)) {
    const readable = available
      .filter((tag) => tag.startsWith(locale.language))
      .flatMap((tag) =>
        localeOf(tag)
          .filter(({ language, script }) => language === locale.language && script === locale.script)
          .map(({ region }) => ({ tag, region })),
      );
    const closest = readable.find(({ region }) => region === locale.region) ?? readable[0];
    if (closest) return closest.tag;
  }
  return undefined;
}

/** The first of the system's languages that this catalogue serves. */
function varietyOf(tag: string, system: string[]): string | undefined {
  const [locale] = system.filter((each) => closestTag([each], [tag])).flatMap(localeOf);
  // With its script spelt out, Intl would overlook the region.
  return locale && `${locale.language}-${locale.region}`;
}

/** Nothing, for what is no language's tag, such as the "C" locale. */
function localeOf(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.replace('_', '-')).maximize()];
  } catch {
    return [];
  }
}
