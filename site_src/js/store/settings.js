// Remembered choices: the units, and each game's own settings.

import { store } from "./storage.js";

const storedChoices = () => ({ ...store.read("settings", 1)?.choices });
export const settings = storedChoices();

export function remember(name, value) {
  settings[name] = value;
  store.write("settings", { version: 1, choices: { ...storedChoices(), [name]: value } });
}

export const units = () => (settings.units === "imperial" ? "imperial" : "metric");
export const showUnits = () => (document.documentElement.dataset.units = units());
