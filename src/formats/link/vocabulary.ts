/**
 * What links tend to hold and starters may not: it leads the deflate dictionary.
 * Every link of version 1 depends on each character of it. Never edit it.
 */
export const VOCABULARY = [
  " porque cuando es más fácil difícil que con el la los las una para pero menos mejor mucho ",
  "creo que se puede jugador juego nivel puntos vidas tiempo pelota ángulo apuntar injusto ",
  "ladrillo fichas cascadas torre enemigos camino Pulsa espacio para jugar ¡Has ganado! ",
  " because when it is easier harder than with the more less better I think that you can ",
  "player game level points lives time ball angle unfair Press space to play Game over seconds ",
  JSON.stringify(
    [
      'import kaplay from "kaplay";\nimport "kaplay/global";\nloadSprite("loadSound(".png");',
      'setGravity(setBackground(getData("setData("console.log(debug.log(addKaboom(shake(',
      'sprite("circle(outline(opacity(rotate(scale(lifespan(offscreen({ destroy: true }),',
      "    area(),\n    body({ isStatic: true }),\n    health(fixed(),\n    z(tween(easings.",
      'onKeyPress("space", () => {\n  if (player.isGrounded()) player.jump(onClick(onHover(',
      'onCollide("enemy", (enemy) => {\n    destroy(enemy);\n    score += 1;\n    go("game");',
      "onUpdate(() => {\n  speed * dt());\n});\n\nonDraw(() => {\n  drawText({ drawLine({ ",
      "drawCircle({ pos: vec2(radius: drawRect({ width: width(), height: height(), color: rgb(",
      "loop(wait(time()rand(randi(choose(chance(clamp(lerp(.pos.x.pos.y.dist(.sub(.unit().scale(",
      "Math.floor(Math.round(Math.abs(Math.max(Math.min(.filter((.map((.some((.find((.includes(",
      "interface : number, : string, : boolean, : GameObj, : Vec2): void {\n | null undefined",
      "  for (let i = 0; i < .length; i++) {\n  for (const item of get(.push(continue;\nbreak;",
      "  while (\n  } else if ( === !== && || false;\n    return true;\n  }\n}\n\nexport function ",
    ].join("\n"),
  ),
  "block-breaker max-angle third-level capsule match-three gem-kinds hint-button row-clearer ",
  "collect-goal scan-from-piece tower-defense targeting slow-tower upgrade enemy-types blank ",
  '"figures":[{"label":"","metric":"cascades-per-move","games":30,"mean":,"low":,"high":}]},',
  '[{"kind":"hand-in","handIn":{"student":"","project":{"name":"","template":"',
  '"assets":{}},"progress":{"":{"steps":[{"passed":{"entry":"main.ts","files":{"main.ts":""}},',
  '"hints":1,"answer":""}]}}}},[[[0,',
  '[{"kind":"game","project":{"name":"","template":"',
  '","entry":"main.ts","files":{"main.ts":""},"assets":{}},"playOnly":false},[[[0,',
].join("");
