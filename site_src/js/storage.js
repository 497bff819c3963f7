// What this browser keeps for the player. Each entry is JSON with a `version`.

function readStored(name, version) {
  try {
    const stored = JSON.parse(localStorage.getItem(`paravent.${name}`));
    return stored?.version === version ? stored : null;
  } catch {
    return null;
  }
}

// Says so, and gives false, when the browser will not keep it.
function writeStored(name, data) {
  try {
    localStorage.setItem(`paravent.${name}`, JSON.stringify(data));
    return true;
  } catch (error) {
    notify(
      error.name === "QuotaExceededError"
        ? t("Not saved: this browser’s storage is full.", "Non enregistré\u00a0: le stockage de ce navigateur est plein.")
        : t("Not saved: this browser blocks storage.", "Non enregistré\u00a0: ce navigateur bloque le stockage."),
    );
    return false;
  }
}

const NOTICE_MS = 6000;

function notify(...message) {
  document.querySelector("[data-notice]")?.remove();
  const notice = element("div", { className: "banner", role: "alert" }, element("span", {}, ...message));
  notice.dataset.notice = "";
  document.body.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
