// What every page loads. Listeners are delegated, so they outlive instant navigation.

import "../checker/element.js";
import "../offline/button.js";
import { copyLinks } from "./copying.js";
import { landOnTargets } from "./landing.js";
import { previewCitations } from "./previews.js";
import { sharpenSearch } from "./search.js";
import { mendTheme } from "./theme.js";
import { wakeEntries } from "./waking.js";

mendTheme();
copyLinks();
previewCitations();
sharpenSearch();
wakeEntries();
landOnTargets();
