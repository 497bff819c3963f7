// Pinning a calculator or a table. A pin is the element's id: "brp-skill", "bulletproof-table-weights".

const MOST_PINS = 40;
let pins = [];

function loadPins() {
  const stored = readStored("screen", 1)?.pins;
  if (Array.isArray(stored)) pins = stored.map(String);
  return pins;
}

function savePins(changed) {
  if (changed.length > MOST_PINS) {
    notify(t(`A screen holds ${MOST_PINS} pieces at most.`, `Un écran contient ${MOST_PINS} éléments au plus.`));
    return false;
  }
  pins = changed;
  return writeStored("screen", { version: 1, pins });
}

function mountPins() {
  loadPins();
  for (const piece of all("form[data-calculator], figure[data-table]")) {
    const label = t("Pin to my screen", "Épingler sur mon écran");
    const button = element("button", { type: "button", className: "tool pin", title: label, ariaLabel: label });
    const show = () => (button.ariaPressed = String(pins.includes(piece.id)));
    button.onclick = () => {
      const others = loadPins().filter((pin) => pin !== piece.id);
      const adding = others.length === pins.length;
      if (savePins(adding ? [...others, piece.id] : others) && adding) {
        notify(t("Pinned to ", "Épinglé sur "), element("a", { href: new URL("screen/", HOME) }, t("my screen", "mon écran")));
      }
      show();
    };
    show();
    piece.firstElementChild.append(button);
  }
}
