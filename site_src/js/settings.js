// Remembered choices: the units, and each game's own settings.

const storedChoices = () => ({ ...readStored("settings", 1)?.choices });
const settings = storedChoices();

function remember(name, value) {
  settings[name] = value;
  writeStored("settings", { version: 1, choices: { ...storedChoices(), [name]: value } });
}

const units = () => (settings.units === "imperial" ? "imperial" : "metric");
const showUnits = () => (document.documentElement.dataset.units = units());
