import { html } from 'lit-html';

/** Line drawings on a 24 × 24 grid. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  home: 'M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10',
  play: 'M8 5l11 7-11 7z',
  again: 'M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  close: 'M6 6l12 12M18 6L6 18',
  add: 'M12 5v14M5 12h14',
  less: 'M5 12h14',
  bin: 'M4 7h16M10 7V4h4v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4',
  more: 'M5 7h14M5 12h14M5 17h14',
  cards: 'M9 4h10v14H9zM9 7l-5 1.5L7.5 21l7-3',
  people:
    'M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5',
  robot: 'M5 9h14v11H5zM12 9V4M9 13v1M15 13v1M10 17h4M2 13v3M22 13v3',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  sliders: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  calendar: 'M4 6h16v14H4zM4 10h16M8 4v3M16 4v3M11 14h2v2h-2z',
  scan: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  link: 'M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  swap: 'M8 4L4 8l4 4M4 8h14M16 12l4 4-4 4M20 16H6',
  grip: 'M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01',
  camera: 'M4 8h4l1-3h6l1 3h4v11H4zM12 16a3 3 0 1 0 0-6 3 3 0 0 0 0 6',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4',
  ladder: 'M7 3v18M17 3v18M7 7.5h10M7 12h10M7 16.5h10',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  grow: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6',
  stop: 'M7 7h10v10H7z',
};
export type Icon = keyof typeof ICONS;

export const icon = (name: Icon) =>
  html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;

export const iconButton = (name: Icon, label: string, act: () => unknown, disabled = false) =>
  html`<button
    class="round"
    type="button"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${act}
  >
    ${icon(name)}
  </button>`;

export const iconLink = (name: Icon, label: string, address: string) =>
  html`<a class="round" href=${address} aria-label=${label} title=${label}>${icon(name)}</a>`;

type Weight = 'plain' | 'primary' | 'danger';

export const button = (name: Icon, label: string, act: () => unknown, weight: Weight = 'plain') =>
  html`<button class="button ${weight}" type="button" @click=${act}>${icon(name)}${label}</button>`;

export const link = (name: Icon, label: string, address: string, weight: Weight = 'plain') =>
  html`<a class="button ${weight}" href=${address}>${icon(name)}${label}</a>`;
