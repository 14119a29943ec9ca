// Bots and checks, as text for a frame or a worker. Each is downloaded when first needed.

const bots = import.meta.glob<string>("../../templates/*/bot.ts", {
  query: "?script",
  import: "default",
});
const checks = import.meta.glob<string>("../../templates/*/exercises/*/check.ts", {
  query: "?script",
  import: "default",
});

/** Undefined for a template that has no bot. */
export async function loadBot(template: string): Promise<string | undefined> {
  return bots[`../../templates/${template}/bot.ts`]?.();
}

/** Undefined for an exercise that does not exist. */
export async function loadCheck(template: string, exercise: string): Promise<string | undefined> {
  return checks[`../../templates/${template}/exercises/${exercise}/check.ts`]?.();
}
