import { html, nothing } from 'lit-html';
import { errorText, type KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { iconLink, link } from './button.ts';
import './page.css';

const HOME = '#/';

/** The frame of every screen but the home screen and the game. */
export const page = (title: string, content: unknown, back = HOME, action: unknown = nothing) =>
  html`<div class="page">
    <div class="masthead">
      ${iconLink('back', t('action.back'), back)}
      <h1 tabindex="-1">${title}</h1>
      ${action}
    </div>
    ${content}
  </div>`;

export const alert = (text: string | undefined) =>
  text ? html`<p class="alert" role="alert">${text}</p>` : nothing;

export const errorAlert = (failure: KnownFailure | null | undefined) =>
  failure ? alert(errorText(failure)) : nothing;

/** What stands in for a screen that cannot be shown. */
export const problem = (failure: KnownFailure) =>
  page(
    t('title.problem'),
    html`${errorAlert(failure)}
      <p>${link('home', t('action.home'), HOME, 'primary')}</p>`,
  );
