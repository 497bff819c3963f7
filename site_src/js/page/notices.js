// @ts-check
// Messages at the foot of the page.

import { button, element } from "./dom.js";
import { t } from "./site.js";

const NOTICE_MS = 6000;

/**
 * It passes by itself.
 * @param {(Node | string)[]} message
 */
export function notify(...message) {
  const notice = show("passing", element("span", {}, ...message));
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * It stays until it is dismissed.
 * @param {string} kind
 * @param {string} message
 * @param {(Node | string)[]} actions
 */
export function warn(kind, message, ...actions) {
  const close = Object.assign(
    button("✕", () => banner.remove()),
    { ariaLabel: t("Dismiss"), className: "dismiss" },
  );
  const banner = show(kind, element("span", {}, message), ...actions, close);
  return banner;
}

/** @param {string} kind */
export const dismiss = (kind) => document.querySelector(`[data-notice=${kind}]`)?.remove();

/**
 * @param {string} kind It replaces the last of its kind.
 * @param {(Node | string)[]} content
 */
function show(kind, ...content) {
  dismiss(kind);
  const banner = element("div", { className: "banner", role: "alert" }, ...content);
  banner.dataset.notice = kind;
  const stack =
    document.querySelector(".banners") ?? document.body.appendChild(element("div", { className: "banners" }));
  return stack.appendChild(banner);
}
