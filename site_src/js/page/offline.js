// Registers the service worker, and tells the truth about what this device has stored.

import { all, button, setText } from "./dom.js";
import { warn } from "./notices.js";
import { python } from "./python.js";
import { ON_DISK, ROOT, SITE, t } from "./site.js";
import { saveSnapshot, stopSnapshot } from "./snapshot.js";

const RETRY_MS = 20_000;

export const offline = {
  state: "waiting", // then "saving", "ready", "paused" or "unavailable"
  share: 0,
  started: false,

  start() {
    if (this.started || SITE.preview) return;
    this.started = true;
    if (ON_DISK) return this.become("ready");
    if (!navigator.serviceWorker) return this.become("unavailable");
    let controlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("message", (event) => this.heard(event));
    navigator.serviceWorker.startMessages();
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      // Another version has taken over, perhaps from another tab. This page and its Python are of the old one.
      if (controlled) location.reload();
      controlled = true;
      this.check();
    });
    addEventListener("online", () => this.register());
    document.addEventListener("visibilitychange", () => document.hidden || this.register());
    // Safari clears a site's storage after a week of disuse, unless the site is installed.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
    this.register();
  },

  async register() {
    clearTimeout(this.retry);
    try {
      this.registration = await navigator.serviceWorker.register(new URL("sw.js", ROOT), { updateViaCache: "none" });
      if (!this.registration) return this.become("unavailable");
      this.registration.onupdatefound = () => this.watch(this.registration.installing);
      this.watch(this.registration.installing);
      this.check();
      if (!this.registration.installing) await this.registration.update();
    } catch (error) {
      if (error.name === "SecurityError") return this.become("unavailable");
      this.interrupted();
    }
  },

  watch(worker) {
    if (!worker) return;
    let stored = false;
    worker.onstatechange = () => {
      stored ||= worker.state === "installed";
      if (worker.state === "redundant" && !stored) this.interrupted();
      else this.check();
    };
  },

  // What was stored stays, so the next try resumes. An active version may well be whole: it is asked.
  interrupted() {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.register(), RETRY_MS);
    if (navigator.serviceWorker.controller) navigator.serviceWorker.controller.postMessage("status");
    else this.become("paused");
  },

  check() {
    const { active, waiting } = this.registration ?? {};
    if (active?.state === "activated") active.postMessage("status");
    if (active && waiting) this.announce();
  },

  async heard({ source, data: { share, failed, rules } }) {
    const active = this.registration?.active ?? navigator.serviceWorker.controller;
    // While a new version downloads, the indicator speaks of the one in use.
    if (active && source !== active) return;
    this.share = share;
    this.become(failed ? "paused" : rules && share === 1 ? "ready" : "saving");
    // The site changed between this page's arrival and its being stored.
    if (rules && python.rules && navigator.serviceWorker.controller && rules !== (await digest(python.rules))) location.reload();
    else if (this.state === "ready" && !this.registration?.waiting) saveSnapshot();
  },

  announce() {
    if (this.announced === this.registration.waiting) return;
    this.announced = this.registration.waiting;
    // A request that reaches the old version while it gives way starts it again, and Chromium then keeps it for minutes.
    stopSnapshot();
    const reload = () => (this.registration.waiting ? this.registration.waiting.postMessage("activate") : location.reload());
    warn("update", t("A new version is ready."), button(t("Reload"), reload)).dataset.update = "";
  },

  become(state) {
    this.state = state;
    this.show();
  },

  show() {
    const percent = Math.min(99, Math.floor(100 * this.share));
    const message = {
      waiting: t("Not yet saved on this device."),
      saving: t("Saving to this device: {percent}%", { percent }),
      ready: t("Ready offline on this device."),
      paused: t("Saving stopped at {percent}%: no network, or no room. It will resume by itself.", { percent }),
      unavailable: t("This browser cannot save the site here. It needs HTTPS, and storage allowed."),
    }[this.state];
    for (const indicator of all("[data-offline]")) {
      indicator.dataset.offline = this.state;
      indicator.title = indicator.ariaLabel = message;
      indicator.style.setProperty("--share", this.share);
    }
    for (const line of all("[data-offline-message]")) setText(line, message);
  },
};

async function digest(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
