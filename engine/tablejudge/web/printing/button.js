// The Print button. What is printed is for print.css to decide.

import { around } from "../page/theme.js";

export function printOnRequest() {
  document.addEventListener("click", (event) => around(event, "button.tj-print") && print());
}
