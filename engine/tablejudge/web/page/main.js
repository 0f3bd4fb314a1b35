// What every page loads. Listeners are delegated, so they outlive instant navigation.

import "../checker/element.js";
import { followEditions } from "../editions/picks.js";
import { reachEditors } from "../editors/buttons.js";
import { offerLanguages } from "../languages/menu.js";
import { printOnRequest } from "../printing/button.js";
import { offerSearch } from "../search/boxes.js";
import { filterComponents } from "./components.js";
import { copyLinks } from "./copy-link.js";
import { filterQuestions } from "./faq-filter.js";
import { navigateAnywhere } from "./navigation.js";
import { keepPlace } from "./place.js";
import { previewCitations } from "./previews.js";
import { fetchRulings } from "./rulings.js";
import "./shared.js";
import { revealSpoilers } from "./spoilers.js";
import { mendTheme, onEachPage } from "./theme.js";

mendTheme();
revealSpoilers();
navigateAnywhere();
copyLinks();
reachEditors();
previewCitations();
offerSearch();
printOnRequest();
fetchRulings();
filterQuestions();
filterComponents();
followEditions();
keepPlace();
offerLanguages();
onEachPage(() => {
  if (document.querySelector("tablejudge-offline"))
    import("../offline/button.js").catch(console.warn);
});
