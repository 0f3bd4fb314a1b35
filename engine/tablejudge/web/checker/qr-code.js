// Shows a link as a QR code. It is fetched, with its library, only when a reader asks for one.

import "../page/shared.js";
import { renderSVG } from "uqr";
import { t } from "../messages.js";

/**
 * @param {string} link
 * @param {Element} body The checker's, beside which the dialog goes.
 */
export function showCode(link, body) {
  const dialog = document.createElement("dialog");
  const code = document.createElement("div");
  const note = document.createElement("p");
  const close = document.createElement("button");
  code.innerHTML = renderSVG(link, { border: 4 });
  code.role = "img";
  code.ariaLabel = dialog.ariaLabel = t("QR code of the link");
  note.textContent = t("Scan it to open this scenario. It holds everything, secrets included.");
  close.className = "tj-button";
  close.textContent = t("Close");
  dialog.className = "tj-code";
  dialog.append(code, note, close);
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  body.parentElement?.append(dialog);
  dialog.showModal();
}
