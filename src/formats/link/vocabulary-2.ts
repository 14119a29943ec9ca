/**
 * What links of version 2 tend to hold. It ends their deflate dictionary.
 * Every link of that version depends on each character of it. Never edit it.
 */
export const VOCABULARY_2 = [
  "Muy bien, buen trabajo. Revisa el paso explica mejor tu respuesta falta la pregunta ",
  "Tarea Semana para el lunes martes miércoles jueves viernes Haz los ejercicios y entrega ",
  "Well done, good work. Look again at step explain your answer is missing the question ",
  "Homework Week for Monday Tuesday Wednesday Thursday Friday Do the exercises and hand in ",
  "first-steps platformer ",
  '[{"kind":"exercise","exercise":{"version":1,"id":"own-","task":"","hints":[""],"start":{"name":',
  '"solution":{"entry":"main.ts","files":{"main.ts":""}},"check":{"',
  '[{"kind":"feedback","feedback":{"id":"","student":"","assignment":{"id":"","title":""},"at":17',
  ',"mark":"","comment":"","results":[{"exercise":"","step":0,"kind":"pass"},{"exercise":"',
  '","step":1,"kind":"absent"},"fail","message":{"es":"","en":""}}],"parts":[{"template":"',
  '","name":"","hunt":"","own":{"id":"own-","title":"","stamp":""}}],"works":[{"project":{"name":"',
  '[{"kind":"hand-in","handIn":{"student":"","project":{"name":"","template":"',
  '","entry":"main.ts","files":{"main.ts":""},"assets":{}},"progress":{"":{"steps":[{"passed":{',
  '"entry":"main.ts","files":{"main.ts":""}},"answer":"","picks":[]}]}},"more":[{"project":{"name":',
  '[{"kind":"assignment","assignment":{"id":"","title":"","items":[{"kind":"project"},',
  '{"kind":"own","id":"own-","link":"RecreoV2"},{"kind":"exercise","template":"block-breaker",',
  '"exercise":"","steps":[0,1,2]}],"note":"","solutions":false}},[],[]]',
].join("");
