/** A window, and each one that it is framed in. */
const outwards = (frame: Window): Window[] =>
  frame.parent === frame ? [frame] : [frame, ...outwards(frame.parent)];

function apiOf(frame: Window): unknown {
  try {
    return Reflect.get(frame, 'API');
  } catch {
    return undefined; // the window belongs to another origin
  }
}

/** A learning platform's API. SCORM puts it in a window around this one, or around its opener. */
export function findScormApi(): unknown {
  const frames = outwards(window);
  const openers = frames.flatMap(({ opener }) => (opener ? outwards(opener as Window) : []));
  return [...frames, ...openers].map(apiOf).find(Boolean);
}
