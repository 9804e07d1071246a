// What the browser keeps. Each file has a key of its own, so two tabs can edit different ones.

const PREFIX = `handkata ${location.pathname.replace(/index\.html$/, "")} `;
const unsaved = new Map(); // what the browser refused

function storage() {
  try {
    return localStorage;
  } catch {
    return null; // the browser's settings forbid it
  }
}

export function get(key) {
  return unsaved.get(key) ?? storage()?.getItem(PREFIX + key) ?? null;
}

/** With null, remove the key. */
export function set(key, value) {
  try {
    if (value === null) storage()?.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, String(value));
  }
  document.getElementById("not-saved").hidden = unsaved.size === 0;
}

/** The keys that start with these words, without them. */
export function keys(start) {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

export function clear(start) {
  for (const key of keys(start)) set(start + key, null);
}

/** The files that differ from the kit's. */
export function changedFiles() {
  return Object.fromEntries(keys("file ").map((name) => [name, get(`file ${name}`)]));
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});
