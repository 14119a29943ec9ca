// The names of the engine and the kit that explanations know. Tests hold them to the real ones.

const words = (text: string): string[] => text.trim().split(/\s+/);

export const KIT_NAMES = words(`
  t FONT pixelDensity touchControls
  loadPixels PIXEL_COLORS loadBeep PLAIN_BEEP beepFile loadReadyMade`);

/** The globals of `kaplay()` that beginners use. */
export const KAPLAY_NAMES = words(`
  add addKaboom addLevel anchor area body center chance choose circle clamp color debug destroy
  destroyAll drawCircle drawLine drawRect drawSprite drawText dt easings fixed get getData go health
  height isKeyDown isKeyPressed layer lerp lifespan loadBean loadFont loadJSON loadMusic loadRoot
  loadSound loadSprite loadSpriteAtlas loop make mousePos move offscreen onButtonDown onButtonPress
  onClick onCollide onDraw onKeyDown onKeyPress onKeyRelease onLoad onMouseDown onMouseMove
  onMousePress onUpdate opacity outline play polygon pos rand randi rect rgb rotate scale scene
  setBackground setCamPos setData setGravity setLayers shake sprite state text time timer tween vec2
  wait wave width z Color Rect Vec2 BLACK BLUE GREEN RED WHITE YELLOW UP DOWN LEFT RIGHT`);

const MEMBERS = {
  pos: "pos move moveBy moveTo screenPos worldPos",
  area: `area onClick onCollide onCollideEnd onCollideUpdate onHover onHoverEnd onHoverUpdate
    hasPoint isClicked isColliding isHovering isOverlapping worldArea`,
  body: "jump isGrounded isFalling isJumping onGround onFall onHeadbutt vel applyImpulse addForce",
  health: "hp hurt heal setHP maxHP onDeath onHurt onHeal",
  sprite: "play frame flipX flipY getCurAnim onAnimEnd",
  state: "enterState onStateEnter onStateUpdate onStateEnd",
  timer: "wait loop tween",
  rotate: "angle rotateBy rotateTo",
  scale: "scale scaleBy scaleTo",
  opacity: "opacity fadeIn fadeOut",
  offscreen: "isOffScreen onExitScreen onEnterScreen",
  color: "color",
  text: "text textSize",
  doubleJump: "doubleJump",
};

/** The component that gives a game object each of these members. */
export const COMPONENT_OF = new Map(
  Object.entries(MEMBERS).flatMap(([component, members]) =>
    words(members).map((member) => [member, component] as const),
  ),
);
