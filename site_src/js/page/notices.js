// A passing message at the foot of the page.

import { element } from "./dom.js";

const NOTICE_MS = 6000;

export function notify(...message) {
  document.querySelector("[data-notice]")?.remove();
  const notice = element("div", { className: "banner", role: "alert" }, element("span", {}, ...message));
  notice.dataset.notice = "";
  document.body.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
