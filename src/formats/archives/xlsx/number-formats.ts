import { format } from 'numfmt';

/** Formats by the ids that share them. */
type Table = Record<string, string>;

/**
 * The formats that a file names by id alone: ECMA-376, part 1, 18.8.30. The standard date follows
 * the reader's country, which the file does not say, so it comes in the form that nobody misreads.
 */
const STANDARD: Table = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  '37 38': '#,##0;(#,##0)',
  '39 40': '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};

const JAPANESE: Table = {
  '27 36 50 57': '[$-411]ge.m.d',
  '28 29 51 54 58': '[$-411]ggge"年"m"月"d"日"',
  30: 'm/d/yy',
  31: 'yyyy"年"m"月"d"日"',
  32: 'h"時"mm"分"',
  33: 'h"時"mm"分"ss"秒"',
  '34 52 55': 'yyyy"年"m"月"',
  '35 53 56': 'm"月"d"日"',
};

const SIMPLIFIED_CHINESE: Table = {
  '27 36 50 52 57': 'yyyy"年"m"月"',
  '28 29 51 53 54 58': 'm"月"d"日"',
  30: 'm-d-yy',
  31: 'yyyy"年"m"月"d"日"',
  32: 'h"时"mm"分"',
  33: 'h"时"mm"分"ss"秒"',
  '34 55': '[$-804]AM/PMh"时"mm"分"',
  '35 56': '[$-804]AM/PMh"时"mm"分"ss"秒"',
};

const TRADITIONAL_CHINESE: Table = {
  '27 36 50 57': '[$-404]e/m/d',
  '28 29 51 54 58': '[$-404]e"年"m"月"d"日"',
  30: 'm/d/yy',
  31: 'yyyy"年"m"月"d"日"',
  32: 'hh"時"mm"分"',
  33: 'hh"時"mm"分"ss"秒"',
  '34 52 55': '[$-404]AM/PMhh"時"mm"分"',
  '35 53 56': '[$-404]AM/PMhh"時"mm"分"ss"秒"',
};

const KOREAN: Table = {
  '27 36 50 57': 'yyyy"年" mm"月" dd"日"',
  '28 29 51 54 58': 'mm-dd',
  30: 'mm-dd-yy',
  31: 'yyyy"년" mm"월" dd"일"',
  32: 'h"시" mm"분"',
  33: 'h"시" mm"분" ss"초"',
  '34 35 52 53 55 56': 'yyyy-mm-dd',
};

/** The East Asian ids differ by country, which only the character set of a file's fonts betrays. */
export const BY_CHARSET = new Map([
  ['128', JAPANESE],
  ['129', KOREAN],
  ['134', SIMPLIFIED_CHINESE],
  ['136', TRADITIONAL_CHINESE],
]);

export function builtInFormat(id: string, local = JAPANESE): string {
  const formats = Object.entries({ ...STANDARD, ...local });
  return formats.find(([ids]) => ids.split(' ').includes(id))?.[1] ?? 'General';
}

const DAYS_TO_1970 = 25_569;
const DAY = 86_400_000;

const calendar = (locale: string, era: 'long' | 'narrow') =>
  new Intl.DateTimeFormat(locale, { era, year: 'numeric', timeZone: 'UTC' });

const ERAS = {
  initial: calendar('ja-u-ca-japanese', 'narrow'),
  japan: calendar('ja-u-ca-japanese', 'long'),
  taiwan: calendar('zh-TW-u-ca-roc', 'long'),
};

/** Japan and Taiwan count years in eras, which numfmt does not know. So they are written in. */
function withEra(pattern: string, days: number): string {
  const [, country, letters] = /\[\$-(411|404|ja-JP|zh-TW)[^\]]*\](g*)e/.exec(pattern) ?? [];
  const date = new Date((days - DAYS_TO_1970) * DAY);
  if (!country || Number.isNaN(date.getTime())) return pattern;
  const japanese = letters === 'g' ? ERAS.initial : ERAS.japan;
  const parts = (/411|ja/.test(country) ? japanese : ERAS.taiwan).formatToParts(date);
  const [era, year] = ['era', 'year'].map(
    (type) => parts.find((part) => part.type === type)?.value,
  );
  return pattern.replace(/(?<=\])g*e+/, `"${letters ? (era ?? '') : ''}${Number(year) || 1}"`);
}

/** A number as a cell shows it, or as it is under a format that only its author's program knows. */
export const formatted = (value: number, pattern: string): string =>
  format(withEra(pattern, value), value, { throws: false, invalid: String(value) });
