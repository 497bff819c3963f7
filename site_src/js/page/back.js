// @ts-check
// Back closes whatever covers the page. One entry of the history serves every opening, so nothing waits on it.

/** @type {string | null} The address that has a spare entry. */
let spare = null;
/** @type {(() => boolean) | null} */
let closing = null;

/** @param {() => boolean} close Says whether there was anything to close. */
export function closeOnBack(close) {
  closing = close;
  if (spare === location.href) return;
  spare = location.href;
  history.pushState(history.state, "");
}

export const forgetSpareEntry = () => ([spare, closing] = [null, null]);

addEventListener(
  "popstate",
  (event) => {
    const [ours, close] = [spare === location.href, closing];
    forgetSpareEntry();
    if (!ours) return;
    // Material would load the page again.
    event.stopImmediatePropagation();
    if (!close?.()) history.back();
  },
  true,
);
