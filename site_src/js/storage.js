// What this browser keeps for the player. Each entry is JSON with a `version`.

function readStoredText(name) {
  try {
    return localStorage.getItem(`paravent.${name}`);
  } catch {
    return null;
  }
}

function readStored(name, version) {
  try {
    const stored = JSON.parse(readStoredText(name));
    return stored?.version === version ? stored : null;
  } catch {
    return null;
  }
}

const writeStored = (name, data) => writeStoredText(name, JSON.stringify(data));

// Says so, and gives false, when the browser will not keep it.
function writeStoredText(name, text) {
  try {
    localStorage.setItem(`paravent.${name}`, text);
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
