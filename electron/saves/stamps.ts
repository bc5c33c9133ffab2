import { MINUTE } from '../../shared/basics/time';

const STAMP = /^(.+T\d\d)-(\d\d)-(\d\d)(Z|[+-]\d{4})$/;

/** The date on the player's own calendar: 2026-03-01. */
export function dateStamp(time: number): string {
  return timeStamp(time).replace(/T.*/, '');
}

/** The player's own date and time, safe in a file's name on every system: 2026-03-01T21-30-00-0800. */
export function timeStamp(time: number): string {
  const east = -Math.round(new Date(time).getTimezoneOffset());
  const local = new Date(time + east * MINUTE).toISOString().replace(/\..*/, '').replaceAll(':', '-');
  const hoursAndMinutes = Math.floor(Math.abs(east) / 60) * 100 + (Math.abs(east) % 60);
  return `${local}${east < 0 ? '-' : '+'}${String(hoursAndMinutes).padStart(4, '0')}`;
}

/** NaN if it is not a stamp. Version 1.0.0 wrote Greenwich time, ending in Z. */
export function readTimeStamp(stamp: string): number {
  const [, hour, minute, second, zone] = STAMP.exec(stamp) ?? [];
  return Date.parse(`${hour}:${minute}:${second}${zone}`);
}
