// Remembered choices: the units, and each game's own settings. Without storage they last until the tab closes.

const SETTINGS_KEY = "paravent.settings";
const SETTINGS_VERSION = 1;

function storedSettings() {
  try {
    const stored = JSON.parse(localStorage.getItem(SETTINGS_KEY));
    return stored?.version === SETTINGS_VERSION ? { ...stored.choices } : {};
  } catch {
    return {};
  }
}

const settings = storedSettings();

function remember(name, value) {
  settings[name] = value;
  try {
    const choices = { ...storedSettings(), [name]: value };
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ version: SETTINGS_VERSION, choices }));
  } catch (error) {
    console.warn("This choice will not outlast the page.", error);
  }
}

const units = () => (settings.units === "imperial" ? "imperial" : "metric");
const showUnits = () => (document.documentElement.dataset.units = units());
