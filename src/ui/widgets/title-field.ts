import { MAX_LABEL } from '../../common/schemas.ts';
import { t } from '../../i18n/messages.ts';
import { textField } from './text-field.ts';

export const titleField = (value: string, change: (title: string) => unknown) =>
  textField(t('editor.title'), {
    value,
    placeholder: t('decks.untitled'),
    maxLength: MAX_LABEL,
    change,
  });
