import wordLanguages from '../../../data/word-languages.json' with { type: 'json' };
import { MAX_COLUMNS } from '../limits.ts';

/** Words that head a column, by what they head. An aside is neither side of a pair. */
const ROLES = {
  front: `front term terms word words question questions prompt expression phrase country source
    vocabulary vocab kanji hanzi vorderseite begriff wort frage vokabel land recto terme mot pays
    anverso término palabra pregunta país frente termo palavra pergunta domanda parola vraag woord
    pytanie słowo слово термін питання запитання країна термин вопрос كلمة الكلمة سؤال السؤال مصطلح
    المصطلح 単語 用語 問題 質問 表 表面 漢字 单词 词语 术语 问题 正面 汉字 單字 單詞 詞語 術語 단어 질문 앞면 מילה
    שאלה מונח शब्द प्रश्न सवाल kata pertanyaan soal istilah kelime sözcük soru terim từ`,
  back: `back definition definitions answer answers translation meaning solution result capital
    target rückseite antwort übersetzung bedeutung lösung ergebnis hauptstadt verso définition
    réponse traduction signification capitale reverso definición respuesta traducción significado
    definição resposta tradução risposta traduzione antwoord vertaling odpowiedź tłumaczenie
    переклад визначення відповідь значення столиця перевод определение ответ значение ترجمة الترجمة
    جواب الجواب إجابة الإجابة تعريف التعريف معنى المعنى 意味 訳 定義 答え 解答 回答 裏 裏面 意思
    翻译 释义 定义 答案 背面 翻譯 釋義 뜻 답 정답 뒷면 번역 의미
    תשובה תרגום הגדרה פירוש उत्तर अर्थ अनुवाद जवाब jawaban arti terjemahan definisi cevap anlam
    çeviri nghĩa betekenis significato znaczenie`,
  figure: `year date total value amount jahr datum wert année año ano рік السنة 年号 年份`,
  aside: `# № id no nr number nummer numéro número номер رقم 番号 序号 example beispiel exemple
    ejemplo exemplo приклад مثال 例文 例句 note notes notiz nota примітка 備考 备注 tags type level
    unit lesson lektion category pronunciation reading pinyin audio sound image picture`,
};

const LANGUAGES = [...wordLanguages, 'la'];

/** The languages in which all the others are known by name. Each also goes by its own. */
const NAMED_IN = 'ar de en es fr he hi id it ja ko nl pl pt ru tr uk vi zh'.split(' ');

/** A language as in `de`, `ENG` or `pt-BR`. */
const CODE = /^([a-z]{2,3})(?:[-_][a-z]{2})?$/;

/** The role or language that each word stands for. */
const MEANINGS = new Map([
  ...Object.entries(ROLES).flatMap(([role, words]) =>
    words.split(/\s+/).map((word) => [word, role] as const),
  ),
  ...LANGUAGES.flatMap((locale) =>
    namesIn(locale, NAMED_IN.includes(locale) ? LANGUAGES : [locale]),
  ),
  ...Object.entries({ 英文: 'en', 英語: 'en', 汉语: 'zh', 漢語: 'zh', 日文: 'ja' }), // as common as the standard names
]);

function namesIn(locale: string, codes: readonly string[]): [string, string][] {
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  return codes.map((code) => [(names.of(code) ?? code).toLowerCase(), code]);
}

const MAX_LABEL_LENGTH = 40;

/** What each word of a short cell stands for. */
function meaningsIn(cell: string): (string | undefined)[] {
  const text = cell.length > MAX_LABEL_LENGTH ? '' : cell.trim().toLowerCase().normalize();
  const letters = CODE.exec(text)?.[1];
  const code = letters?.length === 3 ? Intl.getCanonicalLocales(letters)[0] : letters;
  const whole = MEANINGS.get(text) ?? LANGUAGES.find((each) => each === code);
  return whole ? [whole] : (text.match(/[^\s().:/]+/g) ?? []).map((word) => MEANINGS.get(word));
}

const isLanguage = (meaning = ''): boolean => LANGUAGES.includes(meaning);

/** The role or language of a cell that holds labels alone, such as "Word" or "German word:". */
export function meaningOf(cell = ''): string | undefined {
  const meanings = meaningsIn(cell);
  return meanings.every(Boolean) ? (meanings.find(isLanguage) ?? meanings[0]) : undefined;
}

/** Whether a cell has a label among its words, as "Atomic number" has. */
export const hasLabel = (cell: string): boolean => meaningsIn(cell).some(Boolean);

export const isCode = (cell: string): boolean =>
  CODE.test(cell.trim().toLowerCase()) && isLanguage(meaningOf(cell));

/** The language that a cell names, as a tag. */
export const languageOf = (cell?: string): string | undefined => [meaningOf(cell)].find(isLanguage);

const NUMBERED = /^(\p{L}{3,} ?)[1A]\t\1[2B]$/u;

/** "Question, Answer" and "Side 1, Side 2" label columns. "German, Deutsch" is a pair. */
export const isLabels = (cells: readonly string[]): boolean =>
  new Set(cells.slice(0, MAX_COLUMNS).map(meaningOf).filter(Boolean)).size > 1 ||
  NUMBERED.test(cells.slice(0, 2).join('\t'));
