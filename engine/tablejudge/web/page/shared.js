// What every page loads and later scripts use too. Each of those imports this, so that the bundler
// makes one file of it. Otherwise it makes one for each set of users, and small files compress badly.

import "../checker/address.js";
import "../editions/picks.js";
import "../editors/buttons.js";
import "../engine/spare.js";
import "../languages/menu.js";
import "./deep-links.js";
