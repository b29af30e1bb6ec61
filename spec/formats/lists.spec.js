import * as fc from 'fast-check';
import * as v from 'valibot';
import { Deck } from '../../src/decks/deck.ts';
import { range } from '../../src/common/list.ts';
import { readText } from '../../src/formats/read.ts';
import { reasonsOf, textsOf } from './files.js';

/** The pairs of a list in short, as in `dog»Hund cat»Katze`. */
const read = (text, choices) =>
  textsOf(readText(text, choices))
    .map((pair) => pair.join('»'))
    .join(' ');

const PETS = 'dog»Hund cat»Katze';

describe('A list', () => {
  describe('gives the same pairs from', () => {
    const lists = {
      commas: 'dog,Hund\ncat,Katze\n',
      'commas and spaces': 'dog, Hund\ncat, Katze',
      'quotes after spaces': '"dog", "Hund"\n"cat", "Katze"',
      semicolons: 'dog;Hund\r\ncat;Katze\r\n',
      tabs: 'dog\tHund\rcat\tKatze',
      pipes: 'dog | Hund\ncat | Katze',
      quotes: '\ufeff"dog","Hund"\n"cat","Katze"',
      'empty rows and columns': ',,\n,dog,Hund,\n\n,,,\n,cat,Katze,\n',
      'a column of numbers': '1,dog,Hund\n2,cat,Katze',
      'a column of notes': 'dog,Hund,m\ncat,Katze,f',
      "Excel's hint": 'sep=;\ndog;Hund\ncat;Katze',
      'a Markdown table': '| Term | Meaning |\n|---|:---:|\n| dog | Hund |\n| cat | Katze |',
      'a Markdown fence': '```csv\ndog,Hund\ncat,Katze\n```\n',
      'labelled columns': 'Word,Type,Translation\ndog,noun,Hund\ncat,noun,Katze',
      'full-width commas': 'dog，Hund\ncat，Katze',
      hyphens: 'dog - Hund\ncat - Katze',
      'lopsided hyphens': 'dog- Hund\ncat -Katze',
      'en dashes': 'dog – Hund\ncat–Katze',
      'equals signs': 'dog = Hund\ncat=Katze',
      colons: 'dog: Hund\ncat:Katze',
      arrows: 'dog -> Hund\ncat → Katze',
      'runs of spaces': 'dog    Hund\ncat  Katze',
      'mixed separators': 'dog - Hund\ncat, Katze',
      numbering: '1. dog - Hund\n2) cat - Katze',
      bullets: '- dog - Hund\n* cat - Katze',
      "a word processor's bullets": '•\tdog – Hund\n•\tcat – Katze',
      "Word's symbol font": '\uf0b7\tdog – Hund\no\tcat – Katze',
      letters: 'a)\tdog – Hund\nb)\tcat – Katze',
      'Roman numerals': 'i.\tdog – Hund\nii.\tcat – Katze',
      'numbers with dashes': '1 - dog - Hund\n2- cat - Katze',
      'numbers before tabs': '1\tdog - Hund\n2\tcat - Katze',
      'Spanish and Chinese numbering': '1.- dog: Hund\n2、cat：Katze',
      'tabs that line it up': 'dog\t\tHund\ncat\tKatze',
      'marks beside tabs': 'dog:\tHund\ncat\t– Katze',
      'semicolons at its line ends': 'dog – Hund;\ncat – Katze;',
      "Word's soft line ends": 'dog - Hund\vcat - Katze',
      'headings like pairs': 'Unit 1 - Pets\ndog - Hund\n\nUnit 2 - More\ncat - Katze',
      "Quizlet's semicolons": 'dog,Hund;cat,Katze;',
      "Quizlet's semicolons and tabs": 'dog\tHund;cat\tKatze',
      'bare hyphens': 'dog-Hund\ncat-Katze',
      slashes: 'dog / Hund\ncat / Katze',
      'signs of its own': 'dog##Hund\ncat##Katze',
      'double colons': 'dog::Hund\ncat::Katze',
      brackets: 'dog (Hund)\ncat [Katze]',
      'two lists side by side': 'dog - Hund    cat - Katze',
      'brackets with no space': 'dog(Hund)\ncat(Katze)',
      'a header of longer codes': 'ENG,GER\ndog,Hund\ncat,Katze',
      'a header of numbered sides': 'Side 1,Side 2\ndog,Hund\ncat,Katze',
      'a header under a title of two words': 'Words;Pets\nTerm;Meaning\ndog;Hund\ncat;Katze',
      'a header in two languages': 'Word;Meaning\nWort;Bedeutung\ndog;Hund\ncat;Katze',
      'pairs on one line': 'dog - Hund, cat - Katze',
      'two lines a pair': 'Pets\n\ndog\nHund\n\n\ncat\nKatze\n',
      'two numbered lines a pair': '1. dog\nHund\n\n2. cat\nKatze',
      'Q and A': 'Q: dog\nA: Hund\nQ: cat\nA: Katze',
      'numbered questions in German':
        'Frage 1: dog\n\nAntwort 1: Hund\n\nFrage 2: cat\n\nAntwort 2: Katze',
      'Q and A on one line, in bold': '**Q:** dog **A:** Hund\n**Q:** cat **A:** Katze',
      emphasis: '- **dog**: *Hund*\n- `cat`: _Katze_',
      'a chat answer':
        'Sure - here you go!\n\n## Unit 1: Pets\n1. dog - Hund\n2. cat - Katze\n\nMore - just ask.',
      'a chat answer with CSV':
        'Sure, here it is:\n\n```csv\ndog,Hund\ncat,Katze\n```\n\nEnjoy, and good luck!',
      'columns of languages':
        'English,German,dog,Hund\nGerman,English,cat,Katze\nEnglish,German,dog,Hund',
      'a column of sounds': 'dog\t[sound:a.mp3]\tHund\ncat\t[sound:b.mp3]\tKatze',
      'a column of pictures': 'a.png,dog,Hund\nb.png,cat,Katze',
      'a column of asides': 'Type,Word,Meaning\nnoun,dog,Hund\npet,cat,Katze',
      'a header of language codes': 'en-GB;DE\ndog;Hund\ncat;Katze',
      'a header in Ukrainian': 'Слово;Переклад\ndog;Hund\ncat;Katze',
      'a header in Japanese': '英語,ドイツ語\ndog,Hund\ncat,Katze',
      'a header in Chinese': '单词,释义\ndog,Hund\ncat,Katze',
      'a header in Arabic': 'السؤال,الجواب\ndog,Hund\ncat,Katze',
      'a header of several words': 'English word:,German (translation)\ndog,Hund\ncat,Katze',
      'a header under a title of two cells': 'Unit 3;Pets\nWord;Meaning\ndog;Hund\ncat;Katze',
      'a header of two rows': 'English;German\nWord;Translation\ndog;Hund\ncat;Katze',
      'a header on each page': 'Term,Meaning\ndog,Hund\nTerm,Meaning\ncat,Katze',
      "an old Anki export's HTML": '<b>dog</b>\t<div>Hund</div>\ncat&nbsp;\tKatze',
    };
    for (const [name, text] of Object.entries(lists)) it(name, () => expect(read(text)).toBe(PETS));
  });

  describe('keeps whole', () => {
    const lists = {
      sums: ['2+2=4\n5 - 3 = 2\n3:1 = 3\n8 : 2 = 4', '2+2»4 5 - 3»2 3:1»3 8 : 2»4'],
      'a sum among words': ['a - b\nc - d\n5 - 3 = 2', 'a»b c»d 5 - 3»2'],
      'sums in CSV': ['5 - 3,2\n2+2=,4\n3:1,3', '5 - 3»2 2+2=»4 3:1»3'],
      equations: ['Circle: A = πr²\nSquare: A = s²', 'Circle»A = πr² Square»A = s²'],
      'equations and their names': ['F = ma - force\nV = IR - volts', 'F = ma»force V = IR»volts'],
      'numbers and their words': ['1 - uno\n2 - dos', '1»uno 2»dos'],
      'sums that count up': ['1 - 1 = 0\n2 - 1 = 1', '1 - 1»0 2 - 1»1'],
      abbreviations: ['v.\tverb\nn.\tnoun', 'v.»verb n.»noun'],
      'a letter o': ['o\tor\ny\tand', 'o»or y»and'],
      'a list of weeks': ['Week 1 - a\n\nWeek 2 - b', 'Week 1»a Week 2»b'],
      'Chinese meanings': ['big 大，巨大\nfast 快，迅速', 'big»大，巨大 fast»快，迅速'],
      'Chinese on both sides': ['大，小\n快，慢', '大»小 快»慢'],
      'Markdown in a cell': ['"a\n---\nb",c\nd,e', 'a\n---\nb»c d»e'],
      'numbers with dashes': ['1 - 10\n2 - 20', '1»10 2»20'],
      'decimal commas': ['1/2 = 0,5\n1/4 = 0,25', '1/2»0,5 1/4»0,25'],
      'decimal commas in CSV': ['1,5;2,5\n3,5;4,5', '1,5»2,5 3,5»4,5'],
      'signs and zeros': ['-5,007\n1/2,a<b', '-5»007 1/2»a<b'],
      comparisons: ['a <= b - at most\na != b - unlike', 'a <= b»at most a != b»unlike'],
      'hyphenated words': ['T-shirt - T-Shirt\ne-mail - E-Mail', 'T-shirt»T-Shirt e-mail»E-Mail'],
      'one column': ['T-shirt\n10:30\n5-3', 'T-shirt»T-shirt 10:30»10:30 5-3»5-3'],
      times: ['10:30 - half past\n10:15 - quarter past', '10:30»half past 10:15»quarter past'],
      dates: ['1. Mai - May\n3. Oktober - October', '1. Mai»May 3. Oktober»October'],
      ordinals: ['1. - first\n2. - second', '1.»first 2.»second'],
      'ordinals from a sheet': ['1.\tfirst\n2.\tsecond', '1.»first 2.»second'],
      'differences before a dash': ['10 - 4 - 6\n9 - 3 - 6', '10 - 4»6 9 - 3»6'],
      'prose commas': ['dog - Hund, Köter\ncat - Katze, Mieze', 'dog»Hund, Köter cat»Katze, Mieze'],
      "Quizlet's second side": ['der Stuhl,the chair, the stool', 'der Stuhl»the chair, the stool'],
      'ragged second sides': ['a,b\nc,d,e\nf,g', 'a»b c»d,e f»g'],
      'quoted cells': ['"a, b","say ""hi"""\n"c\nd",e', 'a, b»say "hi" c\nd»e'],
      'words between two scripts': ['ice cream морозиво\ncat кіт', 'ice cream»морозиво cat»кіт'],
      'scripts that take turns': ['猫\ncat\n犬\ndog', '猫»cat 犬»dog'],
      questions: ['Who, me? Yes\nWhy? Because', 'Who, me?»Yes Why?»Because'],
      'answers of several lines': ['Q: a\nA: b,\nc\n\nQ: d: e\nA: f', 'a»b,\nc d: e»f'],
      'an alphabet': ['A: Ant\nB: Bee\nC: Cat', 'A»Ant B»Bee C»Cat'],
      'names of two words': ['Ada King\nAlan Kay', 'Ada King»Ada King Alan Kay»Alan Kay'],
      formulae: ['$a = b,c$ - x\n\\(d - e\\) - y', '$a = b,c$»x \\(d - e\\)»y'],
      prices: ['$5 = $5.00\n$6 = six', '$5»$5.00 $6»six'],
      'one line of spaced words': ['a b c d e', 'a»a b»b c»c d»d e»e'],
      'one long pair': ['to take a long walk - wandern', 'to take a long walk»wandern'],
      fractions: ['1/2\n3/4', '1/2»1/2 3/4»3/4'],
      readings: ['猫[ねこ]\n犬[いぬ]', '猫[ねこ]»猫[ねこ] 犬[いぬ]»犬[いぬ]'],
      'one line of words': ['fig, red plum, kiwi', 'fig»fig red plum»red plum kiwi»kiwi'],
      'one pair with commas': ['dog - Hund, Köter, Töle', 'dog»Hund, Köter, Töle'],
      'stars and underscores': ['2*3*4 = 24\n__init__ = a_b_c', '2*3*4»24 __init__»a_b_c'],
      'tags that it teaches': ['<br>\tbreak\n<b>\tbold', '<br>»break <b>»bold'],
      'a first pair above numbers': ['nil,null\n1,a\n2,b\n3,c', 'nil»null 1»a 2»b 3»c'],
      'a first pair like codes': ['it,es\nhe,er\nwe,wir', 'it»es he»er we»wir'],
      'a later pair like codes': ['en,in\nit,es\ncon,with', 'en»in it»es con»with'],
      'a later pair like labels': ['hot,cold\nquestion,answer', 'hot»cold question»answer'],
      'quotes in prose': ['"Hi" he said\tHallo\nb\t"c"', '"Hi" he said»Hallo b»c'],
    };
    for (const [name, [text, pairs]] of Object.entries(lists)) {
      it(name, () => expect(read(text)).toBe(pairs));
    }
  });

  it('lists each row that it leaves out, with its true line', () => {
    const long = 'x'.repeat(501);
    const reading = readText(`a,"b\nb"\n\nc,\n${long},d\ne,f\ne,f\n[sound:g.mp3],g\nh,"i\nj,k`);
    expect(reasonsOf(reading)).toEqual([
      [4, 'one-side'],
      [5, 'too-long'],
      [7, 'duplicate'],
      [8, 'missing-media'],
      [9, 'open-quote'],
    ]);
    expect(reading.deck.pairs.map(({ id }) => id)).toEqual(['0', '1', '2']);
  });

  it('takes a title, and a header that names the languages', () => {
    const reading = readText('Pets;\n\nEnglish;Deutsch\ndog;Hund');
    expect(reading.deck.title).toBe('Pets');
    expect(reading.deck.sides).toEqual([{ lang: 'en' }, { lang: 'de' }]);
    expect(reasonsOf(reading)).toEqual([[1, 'title']]);
    expect(reading.layout).toEqual(
      jasmine.objectContaining({
        separator: ';',
        header: true,
        columns: [0, 1],
        names: ['English', 'Deutsch'],
        raw: ['Pets;', 'English;Deutsch', 'dog;Hund'],
      }),
    );
  });

  it('takes the languages from columns that name them', () => {
    const { deck, layout } = readText('French,German,chien,Hund\nFrench,German,chat,Katze');
    expect([deck.sides, layout.unused]).toEqual([[{ lang: 'fr' }, { lang: 'de' }], []]);
  });

  it('names the columns that it does not use, such as a second list', () => {
    const { layout } = readText('1,dog,Hund,,red,rot\n2,cat,Katze,,,');
    expect([layout.columns, layout.unused]).toEqual([
      [1, 2],
      [4, 5],
    ]);
  });

  it('does not take years for row numbers', () => {
    expect(readText('1492,Columbus,sea\n1969,Apollo,Moon').layout.unused).toEqual([0]);
  });

  it('takes years for a side if the header names them', () =>
    expect(read('Year,Event,Notes\n1066,Hastings,a\n1969,Apollo,b')).toBe(
      '1066»Hastings 1969»Apollo',
    ));

  it('gets back the rows between two stray quotes', () => {
    const reading = readText('a,"b\ndog,Hund\ncat,Katze\nnail,2"');
    expect(textsOf(reading).join(' ')).toBe('dog,Hund cat,Katze nail,2"');
    expect(reasonsOf(reading)).toEqual([[1, 'open-quote']]);
  });

  it('does not guess which of several hyphens parts a line', () => {
    expect(reasonsOf(readText('a-b\nc-d\nT-shirt-Hemd\ne-f'))).toEqual([[3, 'unclear']]);
  });

  it('is in doubt only where another reading is close', () => {
    const isDoubtful = (text) => readText(text).layout.doubtful;
    const sure = [
      'dog,Hund\ncat,Katze',
      'dog - Hund, Köter\ncat - Katze',
      'Q: a\nA: b\nQ: c\nA: d',
    ];
    const unsure = [
      'e-mail\nX-ray',
      'dog\nHund',
      '1,5;a\n2,5;b',
      'a,"b\nc,d"',
      'a,b,c\nd,e,f',
      '0,5\n1,75',
      'big - groß;riesig\ngo - gehen;fahren',
      '1.\tbecause\n2.\tfriend',
      '1. Weltkrieg - 1914\n2. Weltkrieg - 1939\nMauerfall - 1989',
    ];
    expect(sure.filter(isDoubtful)).toEqual([]);
    expect(unsure.filter(isDoubtful)).toEqual(unsure);
  });

  it('does not split a heading that is set off', () => {
    expect(readText('Unit 3: Pets\n\ndog - Hund\ncat - Katze').deck.title).toBe('Unit 3: Pets');
  });

  it('takes a header only on good evidence', () => {
    const hasHeader = (text) => readText(`${text}\n1+1,2\n1+2,3\n1+3,4\nx,y`).layout.header;
    expect(['Term,Definition', 'Frage,Antwort'].map(hasHeader)).toEqual([true, true]);
    expect(['Dog,Hund', 'question,Frage', 'German,Deutsch'].some(hasHeader)).toBeFalse();
    expect(readText('King,Year\nJohn,1199\nHenry,1216\nEdward,1272').layout.header).toBeTrue();
    expect(readText('Sum,Score\n1+1,2\n1+2,3\n1+3,4').layout.header).toBeTrue();
  });

  it('follows corrections', () => {
    expect(read('front,back\nup,down', { header: false })).toBe('front»back up»down');
    expect(read('A,B\ndog,Hund\ncat,Katze', { header: true })).toBe(PETS);
    expect(read('Hund,m,dog\nKatze,f,cat', { columns: [2, 0] })).toBe(PETS);
    expect(read('dog<>Hund\ncat<>Katze', { separator: '<>' })).toBe(PETS);
    expect(read('dog##Hund;cat##Katze', { separator: '##' })).toBe(PETS);
    expect(read('dog\nHund\ncat\nKatze', { separator: '\n' })).toBe(PETS);
    expect(read('dog Hund\ncat Katze', { separator: ' ' })).toBe(PETS);
    expect(read('<b>a</b>\tbold', { html: false })).toBe('<b>a</b>»bold');
    expect(read('dog – Hund;x\ncat – Katze;y', { separator: ' - ' })).toBe(
      'dog»Hund;x cat»Katze;y',
    );
    expect(read('1.\tfig\n2.\tkiwi', { separator: '' })).toBe('fig»fig kiwi»kiwi');
    expect(read('a - b, c', { separator: '' })).toBe('a - b, c»a - b, c');
  });

  it('is refused for its true cause', () => {
    const rows = (count) => range(count).map((n) => `q${n},a${n}\n`);
    expect(readText(' \n')).toEqual({ cause: 'empty' });
    expect(readText('Front,Back\n')).toEqual({ cause: 'no-pairs' });
    expect(readText('{ "cards": [] }')).toEqual({ cause: 'not-a-deck' });
    expect(readText(rows(50_001).join(''))).toEqual({ cause: 'too-many-pairs' });
    expect(readText(rows(50_000).join('')).deck.pairs.length).toBe(50_000);
  });

  describe('of any characters', () => {
    const piece = fc.constantFrom(...'ab1."",;\t\n\n\r =:#<&•', ' - ', '->', '#html:true\n');
    const lists = fc.string({ unit: piece, maxLength: 60, size: 'max' });

    it('gives a valid deck or a fault', () => {
      const isSound = (reading) => 'cause' in reading || v.is(Deck, reading.deck);
      const property = fc.property(lists, (text) => isSound(readText(text)));
      expect(() => fc.assert(property, { numRuns: 1000 })).not.toThrow();
    });

    it('reads the same when its own layout is chosen', () => {
      fc.assert(
        fc.property(lists, (text) => {
          const reading = readText(text);
          expect(readText(text, reading.layout)).withContext(text).toEqual(reading);
        }),
      );
    });

    it('accounts for every line', () => {
      const line = fc.stringMatching(/^[a-c][a-c1 ,\t=:.-]{0,12}$/);
      fc.assert(
        fc.property(fc.array(line, { minLength: 2 }), (lines) => {
          const { deck, skipped, layout } = readText(lines.join('\n'));
          expect(deck.pairs.length + skipped.length + Number(layout.header)).toBe(lines.length);
        }),
      );
    });
  });
});

describe('An Anki export', () => {
  it('takes its separator by name or as it is', () => {
    expect(read('#separator:Pipe\ndog|Hund\ncat|Katze')).toBe(PETS);
    expect(read('#separator: \ndog Hund\ncat Katze')).toBe(PETS);
  });

  it('passes over the columns that are not sides', () => {
    const head = '#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\n';
    const reading = readText(`${head}x1\tPets\tfront\tback\tnew\nx2\tPets\tcat\t\tnew`);
    expect(textsOf(reading)).toEqual([['front', 'back']]);
    expect(reasonsOf(reading)).toEqual([[6, 'one-side']]);
  });

  it('names the deck and the columns', () => {
    const { deck, layout } = readText('#separator:;\n#deck:Pets\n#columns:A;B\ndog;Hund');
    expect([deck.title, layout.names]).toEqual(['Pets', ['A', 'B']]);
  });

  it('has HTML only when it says so', () => {
    const note = '<b>caf&eacute;</b><script>x</script>\tone<br>two&nbsp;';
    expect(read(`#html:true\n${note}`)).toBe('café»one\ntwo');
    expect(read('#html:false\na<b\t&amp;')).toBe('a<b»&amp;');
  });

  it('keeps what raised and lowered text means', () => {
    const front = (html) => textsOf(readText(`#html:true\n${html}\tx`))[0][0];
    expect(front('10<sup><i>-n</i>+2</sup> CO<sub>2</sub>')).toBe('10⁻ⁿ⁺² CO₂');
    expect(front('v<sub>Q</sub> 4<sup>50%</sup>')).toBe('v\\({}_{Q}\\) 4\\({}^{50\\%}\\)');
    expect(front('[$]x^2[/$]')).toBe('\\(x^2\\)');
  });

  it('writes ruby as a reading in brackets', () => {
    const ruby = '子<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>と<ruby>犬<rt>いぬ</ruby>';
    expect(read(`#html:true\n${ruby}\tpets`)).toBe('子 猫[ねこ]と犬[いぬ]»pets');
  });

  it('makes a question and an answer of each cloze', () => {
    const cloze = (note) => read(`#separator:tab\n${note}\textra`);
    expect(cloze('{{c1::Rome::city}} is in {{c2::Italy}}')).toBe(
      '… is in Italy»Rome Rome is in …»Italy',
    );
    expect(cloze('{{c1::H}} and {{c1::O}}')).toBe('… and …»H, O');
    expect(cloze('a {{c1::b {{c2::c}}}}')).toBe('a …»b c a b …»c');
    expect(read('Oslo, Norway is {{c1::cold}}\n{{c1::Two}}: 2')).toBe(
      'Oslo, Norway is …»cold …: 2»Two',
    );
  });

  it('does without media where there is text', () => {
    const reading = readText('#html:true\ndog[sound:dog.mp3]\tHund\n"<img src=""c.png"">"\tKatze');
    expect(textsOf(reading)).toEqual([['dog', 'Hund']]);
    expect(reading.absent).toEqual(['dog.mp3']);
    expect(reasonsOf(reading)).toEqual([[3, 'missing-media']]);
  });
});
