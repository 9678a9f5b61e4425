// Flutter stops at its start on a language tag that is not valid, such as the "C" of a bare Linux.
(() => {
  function isValid(tag) {
    try {
      return Boolean(new Intl.Locale(tag).language);
    } catch {
      return false;
    }
  }

  const given = [navigator.language, ...(navigator.languages ?? [])];
  if (given.every(isValid)) return;
  const languages = [...new Set([...given.filter(isValid), "fr"])];
  Object.defineProperties(navigator, { language: { value: languages[0] }, languages: { value: languages } });
})();
