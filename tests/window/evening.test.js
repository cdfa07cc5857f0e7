import { testAnEvening } from "../harness/evening.js";
import { openWindow } from "../harness/window.js";

testAnEvening(openWindow);
