// Pieces of the journal that wait in localStorage for IndexedDB. One key each, so that tabs need no lock.
(() => {
  const PREFIX = `larpref:${larpref.base}:spare:`;

  larpref.handlers.read_spare = () => {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      const pieces = keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]);
      return Object.fromEntries(pieces.filter(([, text]) => text !== null));
    } catch {
      return {};
    }
  };

  /** All or nothing, null being a deletion. */
  larpref.handlers.change_spare = (changes) => {
    const names = Object.keys(changes);
    const written = names.filter((name) => changes[name] !== null);
    const remove = (name) => localStorage.removeItem(PREFIX + name);
    try {
      for (const name of written) localStorage.setItem(PREFIX + name, changes[name]);
    } catch {
      written.forEach(remove);
      return false;
    }
    names.filter((name) => changes[name] === null).forEach(remove);
    return true;
  };
})();
