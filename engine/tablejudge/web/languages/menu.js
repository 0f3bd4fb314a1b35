// The switcher's script is fetched when its list is opened. The links wait for it, or for its failure.

export function offerLanguages() {
  const menu = document.querySelector("details.tj-languages");
  if (!(menu instanceof HTMLDetailsElement)) return;
  const start = () => {
    menu.ariaBusy = "true";
    import("./switcher.js")
      .then(({ keepPlaceAcross }) => keepPlaceAcross(menu), console.warn)
      .then(() => (menu.ariaBusy = null));
  };
  if (menu.open) start();
  else menu.addEventListener("click", start, { once: true });
}
