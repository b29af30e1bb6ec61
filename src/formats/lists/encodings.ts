/**
 * What lists are saved in: Unicode, and the Windows code pages of Excel's plain CSV. Each has the
 * detector's name for it, its label for `TextDecoder`, and some letters by which people know it.
 */
export const ENCODINGS = [
  { name: 'utf-8', label: 'utf-8', letters: '' },
  { name: 'utf-16-le', label: 'utf-16le', letters: '' },
  { name: 'utf-16-be', label: 'utf-16be', letters: '' },
  { name: 'cp1252', label: 'windows-1252', letters: 'é ü ñ' },
  { name: 'cp1250', label: 'windows-1250', letters: 'ł č ő' },
  { name: 'cp1251', label: 'windows-1251', letters: 'абв' },
  { name: 'cp1253', label: 'windows-1253', letters: 'αβγ' },
  { name: 'cp1254', label: 'windows-1254', letters: 'ğ ş ı' },
  { name: 'cp1255', label: 'windows-1255', letters: 'עברית' },
  { name: 'cp1256', label: 'windows-1256', letters: 'عربي' },
  { name: 'cp1257', label: 'windows-1257', letters: 'ā ė ų' },
  { name: 'cp1258', label: 'windows-1258', letters: 'ơ ư đ' },
  { name: 'cp874', label: 'windows-874', letters: 'ไทย' },
  { name: 'cp932', label: 'shift_jis', letters: '日本語' },
  { name: 'gb18030', label: 'gb18030', letters: '简体' },
  { name: 'big5hkscs', label: 'big5', letters: '繁體' },
  { name: 'cp949', label: 'euc-kr', letters: '한국어' },
];
