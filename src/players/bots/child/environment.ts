const SECRET_NAME = /API_?KEY|(^|_)(KEYS?|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(_|$)/i;
const URL_WITH_PASSWORD = /:\/\/[^/\s]*:[^/\s]*@/;

/** Python's settings that make a bot behave alike on every machine, in the sandbox and out of it. */
export const PYTHON_SETTINGS = {
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUNBUFFERED: "",
};

/** What a bot outside the sandbox inherits: everything but what looks like a secret. */
export function trustedEnvironment(inherited = process.env): NodeJS.ProcessEnv {
  const harmless = Object.entries(inherited).filter(
    ([name, value = ""]) => !SECRET_NAME.test(name) && !URL_WITH_PASSWORD.test(value),
  );
  return { ...Object.fromEntries(harmless), ...PYTHON_SETTINGS };
}
