// @ts-check
// The store of this page, which says so when it cannot keep something.

import { notify } from "../page/notices.js";
import { t } from "../page/site.js";
import { Store } from "./store.js";

export const store = new Store(
  () => localStorage,
  (error) =>
    notify(
      error instanceof DOMException && error.name === "QuotaExceededError"
        ? t("Not saved: this browser's storage is full.")
        : t("Not saved: this browser blocks storage."),
    ),
);
