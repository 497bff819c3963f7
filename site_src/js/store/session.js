// @ts-check
// What one tab remembers until it is closed. Where the browser refuses, a page only opens afresh.

export const session = {
  /**
   * @param {string} name
   * @returns {any}
   */
  read(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`paravent.${name}`) ?? "null");
    } catch {
      return null;
    }
  },

  /**
   * @param {string} name
   * @param {unknown} value Null forgets it.
   */
  write(name, value) {
    try {
      sessionStorage.removeItem(`paravent.${name}`);
      if (value !== null) sessionStorage.setItem(`paravent.${name}`, JSON.stringify(value));
    } catch {
      // See above.
    }
  },
};
