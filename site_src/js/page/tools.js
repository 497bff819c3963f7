// @ts-check
// Loads the second script, on the first page that needs it.

import { button, loadScript, one } from "./dom.js";
import { warn } from "./notices.js";
import { HOME, SITE, t } from "./site.js";

const NEEDED_BY = ["tracker", "own", "players", "characters", "forecast", "backup", "screen", "table-rules"];

/** That script fills these in. */
export const tools = { mount: () => {}, wake: () => {} };

/** @type {Promise<unknown> | null} */
let loading = null;
let loaded = false;

/** @param {() => void} then Called once the page is whole. */
export function mountTools(then) {
  const page = one("[data-page-of]");
  const mount = () => page.isConnected && (tools.mount(), then());
  if (loaded || !page.querySelector(NEEDED_BY.map((name) => `[data-${name}]`).join())) return void mount();
  loading ??= loadScript(new URL(SITE.tools, HOME));
  loading.then(
    () => ((loaded = true), mount()),
    () => {
      loading = null;
      warn(
        "tools",
        t("Part of this page could not be loaded."),
        button(t("Retry"), () => location.reload()),
      );
    },
  );
}
