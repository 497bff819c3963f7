// A form's inputs in the page's address, as ?game.calculator.input=value.
// Numbers there are language-neutral. Text that Python has not read is kept as typed, with a `~typed` entry
// that names the language and units it was typed in.

const TYPED = "~typed";
let addressRetry;
let pendingQuery = null;

const currentQuery = () => new URLSearchParams(pendingQuery ?? location.search);

function readAddress(id) {
  const entries = [...currentQuery()].filter(([key]) => key.startsWith(`${id}.`));
  return entries.length ? new Map(entries.map(([key, value]) => [key.slice(id.length + 1), value])) : null;
}

function writeAddress(id, inputs) {
  editAddress((query) => {
    for (const key of [...query.keys()]) if (key.startsWith(`${id}.`)) query.delete(key);
    for (const [name, value] of inputs) query.set(`${id}.${name}`, value);
  });
}

function editAddress(edit) {
  const query = currentQuery();
  edit(query);
  pendingQuery = query.toString().replaceAll("%2C", ",").replaceAll("%7E", "~");
  flushAddress();
}

function flushAddress() {
  clearTimeout(addressRetry);
  try {
    history.replaceState(history.state, "", `${location.pathname}${pendingQuery && "?"}${pendingQuery}${location.hash}`);
    pendingQuery = null;
  } catch {
    // Safari limits how often the address may change.
    addressRetry = setTimeout(flushAddress, 1000);
  }
  pointLanguageSwitch();
}

function forgetPendingAddress() {
  clearTimeout(addressRetry);
  pendingQuery = null;
}

function pointLanguageSwitch() {
  const link = document.querySelector("[data-language-switch]");
  if (!link) return;
  const page = location.pathname.slice(HOME.pathname.length);
  const query = pendingQuery ? `?${pendingQuery}` : location.search;
  link.href = new URL(`${link.hreflang}/${page}${query}${location.hash}`, ROOT);
}

// Material freezes each link's address as the page loads; one within the page must carry today's inputs.
function keepInputsOnJump(event) {
  const link = event.target.closest?.("a[href]");
  if (link?.hash && link.pathname === location.pathname) link.search = location.search;
  if (link?.matches("[data-language-switch]")) pointLanguageSwitch();
}
