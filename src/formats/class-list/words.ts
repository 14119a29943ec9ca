// The words that class lists have besides names, in Spanish and English.

/** Without accents, case or punctuation. "Apellido(s)" and "Alumno/a" lose their endings. */
export function plainWords(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/\((?:s|a|as)\)|\/as?\b/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

function anyOf(...choices: string[]): RegExp {
  return new RegExp(`^(?:${choices.join("|")})$`);
}

const PUPIL = "(?:alumn[oa]s?|alumnado|estudiantes?|participantes?|students?|pupils?|learners?)";
const OF_PUPIL = `(?: del?(?: la| los)? ${PUPIL})?`;
const GIVEN =
  "(?:(?:primer |segundo )?nombres?(?: de pila)?|nome?|izena|(?:first|given|middle|fore) ?names?|first)";
const FAMILY =
  "(?:(?:primer |segundo |1er |[12]o? )?apellidos?(?: ?[12]o?| paterno| materno)?|(?:first |second )?surnames?(?: ?[12])?|(?:last|family) ?names?|last|cognoms?|apelidos?|abizenak?)";

const HEADINGS = {
  given: anyOf(GIVEN + OF_PUPIL, `${PUPIL} ${GIVEN}`, "names?"),
  family: anyOf(FAMILY + OF_PUPIL, `${PUPIL} ${FAMILY}`),
  full: anyOf(
    `(?:nombre completo|nombre para mostrar)${OF_PUPIL}`,
    `(?:${PUPIL}(?: s)?|full|display|${PUPIL} full) ?names?`,
    `name of (?:the )?${PUPIL}`,
    `nombre ${PUPIL}`,
    `(?:${GIVEN}|name) (?:y |and )?${FAMILY}${OF_PUPIL}`,
    `${FAMILY} (?:y |and )?(?:${GIVEN}|name)${OF_PUPIL}`,
  ),
  /** A name, unless another column has one: then it is a number. */
  pupil: anyOf(PUPIL, "participants?", "members?", "miembros?"),
  role: anyOf("rol", "roles?"),
  group: anyOf("grupos?", "clase", "seccion", "unidad", "groups?", "class", "section"),
};

export type Heading = keyof typeof HEADINGS;

export function headingOf(cell: string): Heading | undefined {
  const words = plainWords(cell);
  return (Object.keys(HEADINGS) as Heading[]).find((kind) => HEADINGS[kind].test(words));
}

const OTHER_HEADING = anyOf(
  "(?:direccion de )?correo(?: electronico)?|e ?mail(?: address)?",
  "marca temporal|timestamp|telefono|phone|dni|id|notas?|calificacion|grade|observaciones|remarks",
);

/** The heading of a column that is not read. */
export function isOtherHeading(cell: string): boolean {
  return OTHER_HEADING.test(plainWords(cell));
}

const STAFF =
  /^(?:non editing )?(?:teachers?|profesor(?:a|es|as|ado)?|docentes?|owners?|propietari[oa]s?|organi[sz]ers?|organizador(?:a|es)?|manager|gestora?|tutora?)\b/;

export function isStaff(cell: string): boolean {
  return STAFF.test(plainWords(cell));
}

const LIST_WORDS = [
  PUPIL,
  "lista|listado|relacion|clase|curso|grupo|colegio|instituto|escuela|ies|eso|bachillerato",
  "asignatura|informatica|tecnologia|programacion|robotica|matematicas|computacion|taller",
  "total|promedio|pagina|fecha|puntos|companeros|informe",
  "list|roster|class|classmates|course|group|school|computing|computer|robotics",
  "average|generated|exported|report",
];
const LIST_LINES = anyOf(
  "e ?mail|correo|date|points(?: possible)?|media|sum|suma",
  "acciones|actions|(?:ordenar por|sort by) .+",
  "(?:primero|segundo|tercero|cuarto|quinto|sexto) [a-h]",
);
const ABOUT_THE_LIST = new RegExp(`\\b(?:${LIST_WORDS.join("|")})\\b|${LIST_LINES.source}`);

/** A title, a total, or a line such as Classroom's "Points". */
export function isAboutTheList(text: string): boolean {
  return ABOUT_THE_LIST.test(plainWords(text));
}

const NO_NAME = anyOf(
  PUPIL,
  "member|miembro|attendee|asistente|si|no|yes|true|false|[mfhv]|activ[oae]",
  "hombre|mujer|masculino|femenino|male|female|presente?|ausente|absent",
  "aprobad[oa]|suspens[oa]|suficiente|insuficiente|notable|sobresaliente|pass|fail",
);

/** What fills a column beside the names. */
export function isFiller(cell: string): boolean {
  return NO_NAME.test(plainWords(cell)) || isStaff(cell);
}
