/** A picture or sound is stored under its hash, and so never changes or needs an upgrade. */
export const MEDIA_FOLDER = 'media/';
