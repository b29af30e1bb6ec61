import { html } from 'lit-html';
import { t } from '../../i18n/messages.ts';
import { button } from '../../ui/widgets/button.ts';
import { actions } from '../../ui/widgets/panel.ts';
import './stall.css';

/** The choice after six turns in which nothing happened. */
export const stall = (settle: (end: boolean) => void, isReady: boolean) =>
  html`<section
    class="stall"
    role="dialog"
    aria-labelledby="stall"
    ?inert=${!isReady}
    ?data-scan-only=${!isReady}
  >
    <div class="panel">
      <h2 id="stall">${t('stall.title')}</h2>
      <p>${t('stall.why')}</p>
      ${actions(
        button('play', t('stall.go-on'), () => settle(false), 'primary'),
        button('stop', t('stall.end'), () => settle(true)),
      )}
    </div>
  </section>`;
