// #region setup
// The set-up. You can leave it as it is.
import kaplay from "kaplay";
import "kaplay/global";
import { FONT, loadReadyMade, pixelDensity } from "../common";

kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [48, 96, 160],
  font: FONT,
  pixelDensity,
});
loadReadyMade("apple");
// #endregion

// #region basket
// Your basket. Change a number and look at the game!
const basket = add([
  rect(100, 30), // width, height
  pos(320, 180), // x, y
  color(255, 196, 61), // red, green, blue
  anchor("center"),
  area(),
  "basket",
]);
// #endregion
