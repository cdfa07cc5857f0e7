import { testAnEvening } from "../harness/evening.js";
import { openPage } from "../harness/page.js";

testAnEvening(openPage);
