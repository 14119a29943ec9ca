// Slips in calling a function, in not calling it, and in passing it on.

import type * as TS from "typescript";
import { declarationOf, isFunction, isGameObject, isKaplays, isOwn } from "../nodes.ts";
import { isAssignment, lastName, operatorOf, plainName } from "../nodes.ts";
import { ts } from "../program.ts";
import { isTested } from "./conditions.ts";
import { insertion, quote, replacement, type Context, type Finder, type Slip } from "./slip.ts";

const isRequired = ({ valueDeclaration: it }: TS.Symbol): boolean =>
  !it || !ts.isParameter(it) || !(it.questionToken ?? it.initializer ?? it.dotDotDotToken);

/** The call is the whole statement, or the whole of `() => …` given to one of Kaplay's events. */
function isThrownAway(node: TS.Node, checker: TS.TypeChecker): boolean {
  const { parent } = node;
  if (!ts.isArrowFunction(parent) || parent.body !== node) return ts.isExpressionStatement(parent);
  const taker = ts.isCallExpression(parent.parent) ? parent.parent.expression : undefined;
  return !!taker && /^(?:on[A-Z]|wait$|loop$)/.test(lastName(taker)) && isKaplays(taker, checker);
}

function isUsedAsValue(node: TS.Node, { checker, isRefused }: Context): boolean {
  const { parent } = node;
  if (/^(?:[-+*/%]=?|[<>]=?)$/.test(operatorOf(parent)) || ts.isTemplateSpan(parent)) return true;
  if (ts.isPropertyAccessExpression(parent)) return /^[xy]$/.test(parent.name.text);
  if (/^[!=]==?$/.test(operatorOf(parent))) return isRefused(parent);
  if (isAssignment(parent)) return parent.right === node && isRefused(parent) && wantsValue();
  if (ts.isCallExpression(parent)) return isRefused(node) && wantsValue();
  const call = ts.isArrayLiteralExpression(parent) ? parent.parent : undefined;
  const isAdd =
    call && ts.isCallExpression(call) && /^(?:add|make)$/.test(lastName(call.expression));
  return Boolean(isAdd) && isKaplays(node, checker);

  function wantsValue(): boolean {
    const wanted = checker.getContextualType(node as TS.Expression);
    return wanted !== undefined && !isFunction(wanted) && !(wanted.flags & ts.TypeFlags.Any);
  }
}

const notCalled: Finder = (node, context) => {
  const { checker } = context;
  const { parent } = node;
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return undefined;
  if (ts.isCallExpression(parent) && parent.expression === node) return undefined;
  const [isIdle, isTest] = [isThrownAway(node, checker), isTested(node)];
  if (!isIdle && !isTest && !isUsedAsValue(node, context)) return undefined;
  const signatures = checker.getTypeAtLocation(node).getCallSignatures();
  const [first] = signatures;
  if (first === undefined) return undefined;
  const result = plainName(first.getReturnType(), checker);
  const code = quote(node);
  const name = { es: "Función sin llamar", en: "Function not called" };

  if (isTest) {
    // Code may ask whether a function is there, and then call it.
    const declaration = declarationOf(node, checker);
    const isSure =
      isKaplays(node, checker) || (declaration && ts.isFunctionDeclaration(declaration));
    const isAskedFor = ts.findAncestor(node, ts.isStatement)?.getText().includes(`${code}(`);
    if (!isSure || isAskedFor || result !== "boolean") return undefined;
  }
  const isOperand = !isIdle && !ts.isArrayLiteralExpression(parent);
  if (isOperand && result.endsWith("Comp")) return takenForVariable(node);
  // Calling it would give no value either.
  if (isOperand && result === "void") return undefined;
  if (ts.isCallExpression(parent) && lastName(parent.expression) === "anchor") return undefined;
  const needsNothing = signatures.every(({ parameters }) => !parameters.some(isRequired));
  const call = `${code}(${needsNothing ? "" : "…"})`;
  const explanation = {
    es: `${code} es una función, y sin paréntesis no se ejecuta. Escribe ${call}.`,
    en: `${code} is a function, and it does not run without its parentheses. Write ${call}.`,
  };
  const takesKey = /^is(?:Key|Button)/.test(lastName(node));
  const fix = needsNothing && !takesKey ? insertion("()", node.end) : undefined;
  return { at: node, name, explanation, fix };
};

function takenForVariable(node: TS.Node): Slip {
  const code = quote(node);
  return {
    at: node,
    name: { es: "Nombre de Kaplay", en: "A name of Kaplay's" },
    explanation: {
      es: `${code} es una función de Kaplay, no una variable tuya. Crea tu variable con let y otro nombre.`,
      en: `${code} is one of Kaplay's functions, not a variable of yours. Create your variable with let and another name.`,
    },
  };
}

const assignsToKaplay: Finder = (node, { checker }) => {
  const { parent } = node;
  const isSet = /^[-+*/]?=$/.test(operatorOf(parent)) && parent.getChildAt(0) === node;
  const isChanged = isSet || ts.isPostfixUnaryExpression(parent);
  return ts.isIdentifier(node) && isChanged && isKaplays(node, checker)
    ? takenForVariable(node)
    : undefined;
};

const calledTooSoon: Finder = (node, { checker }) => {
  const outer = node.parent;
  if (!ts.isCallExpression(node) || !ts.isCallExpression(outer)) return undefined;
  const index = outer.arguments.indexOf(node);
  if (index < 0) return undefined;
  const count = outer.arguments.length;
  const fitting = checker
    .getTypeAtLocation(outer.expression)
    .getCallSignatures()
    .filter(({ parameters }) => parameters.length >= count)
    .filter(({ parameters }) => parameters.filter(isRequired).length <= count);
  const wantsFunction = ({ parameters }: TS.Signature): boolean => {
    const wanted = parameters[index] && checker.getTypeOfSymbol(parameters[index]);
    return (
      wanted !== undefined && (isFunction(wanted) || wanted.aliasSymbol?.name === "TimerHandler")
    );
  };
  if (fitting.length === 0 || !fitting.every(wantsFunction)) return undefined;
  const result = checker.getTypeAtLocation(node);
  const callee = node.expression;
  const isOfObject =
    ts.isPropertyAccessExpression(callee) &&
    isGameObject(checker.getTypeAtLocation(callee.expression));
  const mayBeFunction = result.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown) && !isOfObject;
  if (isFunction(result) || mayBeFunction || lastName(callee) === "bind") return undefined;
  const [taker, code] = [lastName(outer.expression), quote(node)];
  return {
    at: node,
    name: { es: "Función llamada antes de tiempo", en: "Function called too soon" },
    explanation: {
      es: `${code} se ejecuta en el acto, una sola vez. ${taker} necesita una función para llamarla después: escribe () => delante.`,
      en: `${code} runs at once, a single time. ${taker} needs a function to call later: write () => in front.`,
    },
    fix: insertion("() => ", node.getStart()),
  };
};

/** The name of the function of Kaplay's that the node calls, or nothing. */
function kaplayCall(node: TS.Node, pattern: RegExp, checker: TS.TypeChecker): string | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const name = lastName(node.expression);
  return pattern.test(name) && isKaplays(node.expression, checker) ? name : undefined;
}

const eventAsQuestion: Finder = (node, { checker }) => {
  const event = kaplayCall(node, /^on(?:Key|Button|Mouse)(?:Down|Press|Release)$/, checker);
  if (event === undefined || !isTested(node)) return undefined;
  const question = event
    .replace("on", "is")
    .replace(/Press$/, "Pressed")
    .replace(/se$/, "sed");
  return {
    at: node,
    name: { es: "Evento en una condición", en: "Event in a condition" },
    explanation: {
      es: `${event} no responde sí o no: prepara un evento. Para preguntar en un if, usa ${question}, dentro de onUpdate.`,
      en: `${event} gives no yes or no: it sets up an event. To ask in an if, use ${question}, inside onUpdate.`,
    },
  };
};

const eventInEveryFrame: Finder = (node, { checker }) => {
  const event = kaplayCall(
    node,
    /^(?:on(?:Key|Button|Mouse|Collide|Click|Update)\w*|loop)$/,
    checker,
  );
  if (event === undefined || !ts.isExpressionStatement(node.parent)) return undefined;
  const block = node.parent.parent;
  const outer = block.parent?.parent;
  if (!outer || kaplayCall(outer, /^onUpdate$/, checker) === undefined) return undefined;
  // After an early return, or on an object made just now, it may be set up only once.
  const before = block.getSourceFile().text.slice(block.getStart(), node.getStart());
  if (/\b(?:return|add)\b/.test(before)) return undefined;
  return {
    at: (node as TS.CallExpression).expression,
    name: { es: "Evento dentro de onUpdate", en: "Event inside onUpdate" },
    explanation: {
      es: `${event} se prepara una sola vez. Dentro de onUpdate se añade otro en cada fotograma, y se van acumulando. Sácalo de onUpdate.`,
      en: `${event} is set up only once. Inside onUpdate another is added on every frame, and they pile up. Move it out of onUpdate.`,
    },
  };
};

const waitsForNothing: Finder = (node, { checker }) => {
  if (!kaplayCall(node, /^wait$/, checker) || !ts.isExpressionStatement(node.parent))
    return undefined;
  const [seconds, action] = (node as TS.CallExpression).arguments;
  if (seconds === undefined || action !== undefined) return undefined;
  const whole = `wait(${quote(seconds)}, () => { … })`;
  return {
    at: node,
    name: { es: "wait sin nada que hacer", en: "wait with nothing to do" },
    explanation: {
      es: `wait no detiene el programa: la línea siguiente se ejecuta en el acto. Pon dentro lo que debe pasar después: ${whole}.`,
      en: `wait does not stop the program: the next line runs at once. Put what should happen later inside it: ${whole}.`,
    },
  };
};

/** How an object that already exists gets what each component gives. */
const LATER: Record<string, string> = {
  pos: "player.pos = vec2(x, y)",
  move: "player.move(x, y)",
  color: "player.color = rgb(r, g, b)",
  scale: "player.scaleTo(2)",
  rotate: "player.angle = 45",
  opacity: "player.opacity = 0.5",
};

const looseComponent: Finder = (node, { checker }) => {
  if (!ts.isCallExpression(node) || !isThrownAway(node, checker)) return undefined;
  const component = kaplayCall(node, /^/, checker);
  if (!component || !/^\w+Comp$/.test(checker.typeToString(checker.getTypeAtLocation(node))))
    return undefined;
  const later = LATER[component];
  return {
    at: node,
    name: { es: "Componente sin objeto", en: "Component with no object" },
    explanation: {
      es: `${component}(…) no hace nada por sí solo: es una pieza de un objeto, y va en la lista de add([…]).${later ? ` Con un objeto que ya existe, se escribe algo como ${later}.` : ""}`,
      en: `${component}(…) does nothing by itself: it is a part of an object, and goes in the list of add([…]).${later ? ` For an object that already exists, write something like ${later}.` : ""}`,
    },
  };
};

const addWithoutList: Finder = (node, { checker }) => {
  if (!ts.isCallExpression(node) || !kaplayCall(node, /^add$/, checker)) return undefined;
  const isPart = (it: TS.Node): boolean =>
    /^\w+Comp$/.test(checker.typeToString(checker.getTypeAtLocation(it)));
  const [first] = node.arguments;
  if (first === undefined || !isPart(first)) return undefined;
  const edits = [
    { start: node.arguments.pos, end: node.arguments.pos, text: "[" },
    { start: node.end - 1, end: node.end - 1, text: "]" },
  ];
  return {
    at: node.expression,
    name: { es: "add sin corchetes", en: "add without square brackets" },
    explanation: {
      es: "add recibe una lista, así que las piezas van entre corchetes: add([rect(…), pos(…)]).",
      en: "add takes a list, so the parts go in square brackets: add([rect(…), pos(…)]).",
    },
    fix: { label: { es: "Añadir [ ]", en: "Add [ ]" }, edits },
  };
};

const pythonPrint: Finder = (node, { checker }) => {
  if (!ts.isCallExpression(node) || node.arguments.length === 0) return undefined;
  const callee = node.expression;
  const declaration = callee.getText() === "print" ? declarationOf(callee, checker) : undefined;
  if (declaration === undefined || isOwn(declaration)) return undefined;
  return {
    at: callee,
    name: { es: "print de Python", en: "Python's print" },
    explanation: {
      es: "Aquí print no escribe nada: es la orden de imprimir en papel. Para ver un valor, usa debug.log(…).",
      en: "print writes nothing here: it is the order to print on paper. To see a value, use debug.log(…).",
    },
    fix: replacement("debug.log", callee.getStart(), callee.end),
  };
};

export const CALL_SLIPS = [
  notCalled,
  assignsToKaplay,
  calledTooSoon,
  eventAsQuestion,
  eventInEveryFrame,
  waitsForNothing,
  looseComponent,
  addWithoutList,
  pythonPrint,
];
